// Word lists as people have them.
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { DIFFICULTIES } from '../../src/rules/word.js';
import { fileOfList, formatWordFile, parseEntry } from '../../src/words/word-file.js';
import { alphabet } from '../support/english.js';
import { pairsOf, readBytes, readText } from '../support/word-files.js';

const PETS = ['perro=dog', 'el gato=a cat, or a tom', 'pez=fish'];
const kindsOf = ({ readings }) => readings.map(({ kind }) => kind);

it.each([
  ['tabs', 'perro\tdog\nel gato\ta cat, or a tom\npez\tfish\n'],
  ['bars', 'perro | dog\nel gato | a cat, or a tom\npez | fish'],
  ['quoted bars', '"perro"|"dog"\n"el gato"|"a cat, or a tom"\n"pez"|"fish"'],
  ['semicolons after sep=', 'sep=;\nperro;dog\nel gato;a cat, or a tom\npez;fish'],
  ['quoted commas', '"perro","dog"\n"el gato","a cat,\nor a tom"\n\n,\n"pez","fish"'],
  ['typed commas', 'perro, dog\nel gato, a cat, or a tom\npez, fish'],
  ['unquoted commas', 'perro,dog\nel gato,a cat, or a tom\npez,fish'],
  ['dashes and numbers', '1. perro - dog\n2. el gato - a cat, or a tom\n3. pez - fish'],
  ['a header', 'TERM;DEFINITION;NOTES\nperro;dog;m\nel gato;a cat, or a tom;\npez;fish;m'],
  ['a header that puts the meaning first', 'clue\tanswer\ndog\tperro\na cat, or a tom\tel gato\nfish\tpez'],
  ['languages and counters', 'Spanish;English;Seen\nperro;dog;1\nel gato;a cat, or a tom;0\npez;fish;2'],
  ['a header that only numbers betray', 'aa;bb;cc\nperro;dog;1\nel gato;a cat, or a tom;0\npez;fish;2'],
  [
    'a title, a header and row numbers',
    'Pets, part 1;;\n;;\n#;Word;Meaning\n1;perro;dog\n2;el gato;a cat, or a tom\n3;pez;fish',
  ],
  ['a title alone', 'Mascotas\nperro\tdog\nel gato\ta cat, or a tom\npez\tfish'],
  ['an empty first column', ';perro;dog\n;el gato;a cat, or a tom\n;pez;fish'],
  ['Markdown', '| Word | Meaning |\n|---|---|\n| perro | dog |\n| el gato | a cat, or a tom |\n| pez | fish |'],
  ['our four fields', 'perro;easy;pets;dog\nel gato;;;a cat, or a tom\npez;Hard;;fish;;'],
  ['our four fields in one cell each', '"perro | easy | | dog",\n"el gato | | | a cat, or a tom",\npez | | | fish |,'],
  [
    "Anki's notes",
    '#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n' +
      'f3,x\tBasic\tPets\t<b>perro</b>[sound:p.mp3]\tdog&nbsp;\tnoun\n"#q1"\tBasic\tPets\tel gato\t<div>a cat,</div><div>or a tom</div>\t\nk9\tBasic\tPets\tpez\tfish<img src="f.png">\t',
  ],
  [
    'JSON records',
    '[{"hint":"dog","word":"perro"},{"hint":"a cat, or a tom","word":"el gato"},{"word":"pez","hint":"fish"}]',
  ],
  ['colons', 'perro:dog\nel gato:a cat, or a tom\npez:fish'],
  ['equals signs under a divided title', 'Unit 3 = Pets\nperro=dog\nel gato=a cat, or a tom\npez=fish'],
  ['spaces that line up', 'perro     dog\nel gato   a cat, or a tom\npez       fish'],
  ['tabs that line up', 'perro\t\tdog\nel gato\ta cat, or a tom\npez\t\tfish'],
  ["Quizlet's cards on one line", 'perro\tdog;el gato\ta cat, or a tom;pez\tfish;'],
  ['a phrasebook', 'Spanish,English,perro,dog\nSpanish,English,el gato,"a cat, or a tom"\nSpanish,English,pez,fish'],
  [
    'labels above a header',
    'Pets;\nTeacher:;Ms Lee\nDate:;May\nWord;Meaning\nperro;dog\nel gato;a cat, or a tom\npez;fish',
  ],
  ['a header that only its capitals betray', 'Aa;Bb\nperro;dog\nel gato;a cat, or a tom\npez;fish'],
  ['sounds and bold', '**perro** [sound:p.mp3]\tdog\nel gato\ta cat, or a tom[sound:g.mp3]\npez\tfish'],
  [
    'JSON Lines',
    '{"word":"perro","hint":"dog"}\n{"word":"el gato","hint":"a cat, or a tom"}\n{"word":"pez","hint":"fish"}',
  ],
  ['dashes typed unevenly', 'perro- dog\nel gato – a cat, or a tom\npez—fish'],
  ['arrows', 'perro -> dog\nel gato → a cat, or a tom\npez => fish'],
  ['a numbered list from Word', '1.\tperro - dog\n2.\tel gato - a cat, or a tom\n3.\tpez - fish'],
  ['numbers in a column', 'No.\tWord\tMeaning\n1.\tperro\tdog\n2.\tel gato\ta cat, or a tom\n3.\tpez\tfish'],
  ['numbers and dashes', 'Mis amigos\n1 - perro - dog\n2 - el gato - a cat, or a tom\n3 - pez - fish'],
  ['a numbered title', 'Unit 1\nperro - dog\nel gato - a cat, or a tom\npez - fish'],
  ['a topic', 'Tema: Los animales\nperro - dog\nel gato - a cat, or a tom\npez - fish'],
  ['grammar notes', 'perro (m) - dog\nel gato [ˈɡato] - a cat, or a tom\npez, -es - fish'],
  ['a wordy header', 'traducción al inglés\tpalabra en español\ndog\tperro\na cat, or a tom\tel gato\nfish\tpez'],
  ['an inflected header', 'spanisches Wort;englische Übersetzung\nperro;dog\nel gato;a cat, or a tom\npez;fish'],
  ['a column between', 'Spanish;Part of speech;English\nperro;noun;dog\nel gato;noun;a cat, or a tom\npez;noun;fish'],
  ['a target language', 'Target language;Native language\nperro;dog\nel gato;a cat, or a tom\npez;fish'],
  ['details above a gap', 'Teacher;Ms Lee\nClass;7b\n\nWord;Meaning\nperro;dog\nel gato;a cat, or a tom\npez;fish'],
  ['blocks side by side', 'Word;Meaning;;Word;Meaning\nperro;dog;;pez;fish\nel gato;a cat, or a tom;;;'],
  [
    'a phrasebook in Spanish',
    'español;inglés;perro;dog\nespañol;inglés;el gato;a cat, or a tom\nespañol;inglés;pez;fish',
  ],
  ['bars between tabs', 'perro\t|\tdog\nel gato\t|\ta cat, or a tom\npez\t|\tfish'],
  ['JSON with a last comma', '[["perro","dog"],["el gato","a cat, or a tom"],["pez","fish"],\n]'],
  ['a JSON object', '{"perro":"dog","el gato":"a cat, or a tom","pez":"fish"}'],
])('reads words and meanings from %s', (_, text) => {
  const file = readText(text);
  expect([pairsOf(file), file.skipped]).toEqual([PETS, []]);
});

it.each([
  ['a header', 'Words\ncat\ndog\nfish'],
  ['a language', 'English\ncat\ndog\nfish'],
  ['a title', 'Unit 3 vocabulary\ncat\ndog\nfish'],
  ['a title of one word', 'Animals\n\ncat\ndog\nfish'],
  ['an underlined title', 'animals\n=======\ncat\ndog\nfish'],
  ['commas on one line', 'cat, dog, fish'],
  ['spaces on one line', 'cat dog  fish\n'],
  ['one line under a title', 'Animals:\ncat dog fish'],
  ['a JSON array', '["cat", "dog", "fish"]'],
  ['named JSON arrays', '{"version": 2, "land": ["cat", "dog"], "sea": ["fish"]}'],
  ["Python's list", "['cat', 'dog', 'fish']"],
  ['counts', 'cat 9051\ndog 17\nfish 2'],
  ['a Hunspell dictionary', '3\ncat/SM\ndog\nfish/MDSG'],
  ['a pasted block', '```json\n// pets\n["cat", "dog", "fish"]\n```'],
  ['nested JSON', '{"data": [{"category": "Land", "words": ["cat", "dog"]}, {"words": ["fish"]}]}'],
  ['an assignment', 'const words = ["cat", "dog", "fish"];'],
  ['numbers', '1 cat\n2.dog\n3) fish'],
  ['empty rows and cells without end', `cat${','.repeat(20_000)}\ndog\nfish\n${',,\n'.repeat(300_000)}`],
  ['letters', 'a) cat\nb) dog\nc) fish'],
  ['a title above numbers', 'Pets\n1.- cat\n2.- dog\n3.- fish'],
  ['a title in capitals', 'ANIMALS\ncat\ndog\nfish'],
  ['lists side by side', 'Week 1,Week 2\ncat,dog\nfish,'],
  ['bullets', '- cat\n- dog\n- fish'],
])('reads bare words from %s', (_, text) => {
  const file = readText(text);
  expect([pairsOf(file), file.skipped]).toEqual([['cat', 'dog', 'fish'], []]);
});

it.each([
  ['ice cream\napple\npear', 'ice cream'],
  ['New York\nParis\nLondon', 'New York'],
  ['english\nfrench\ngerman', 'english'],
  ['answer\nbreak\nclose', 'answer'],
  ['word | easy\nbook | hard', 'word'],
  ['Apple\npear | easy\nplum | hard', 'Apple'],
  ['word\ta unit of language with a meaning\nbook\tpages', 'word=a unit of language with a meaning'],
  ['front,devant\nback,dos', 'front=devant'],
  ['I, Robot\nJaws\nUp\nStar Wars: A New Hope', 'I, Robot'],
  ['say\t"hello" is one way\nwave\tby hand', 'say="hello" is one way'],
  ['abate: to lessen; reduce\nbane: poison; ruin', 'abate=to lessen; reduce'],
  ['id,film,genres\n1,Toy Story (1995),Comedy|Family\n2,Heat (1995),Action|Crime', 'Toy Story (1995)'],
  ['say\t"hello\ndog\tperro\ninch\t12"', 'say="hello'],
  ['The Last Word\nStar Wars\nThe Lion King', 'The Last Word'],
  ['Word,Meaning\nsieben,7\nacht,8', 'sieben=7'],
  ['1. Mai\nOstern\nAdvent', '1. Mai'],
  ['la pregunta,question\nel libro,book', 'la pregunta=question'],
  ['go, went, gone - gehen\nsee, saw, seen - sehen', 'go, went, gone=gehen'],
  ['big - groß,riesig\nsmall - klein,winzig', 'big=groß,riesig'],
  ['perro\tdog; hound;gato\tcat;', 'perro=dog; hound'],
  ['Español,Inglés\nuno,1\ndos,2', 'uno=1'],
  ['die Straße\tthe street', 'die Straße=the street'],
])('keeps the first entry of %j', (text, first) => {
  expect(pairsOf(readText(text))[0]).toBe(first);
});

it.each(['Word,Meaning\n', 'Word,Meaning\n,a pet\n,a fish'])('finds no word in %j', (text) => {
  expect(readText(text).entries).toEqual([]);
});

describe('a second reading', () => {
  it.each([
    ['Word\ncat\ndog', 'header', { header: false }, ['Word', 'cat', 'dog']],
    ['Big Cats\nlion\ntiger', 'title', { header: false }, ['Big Cats', 'lion', 'tiger']],
    ['perro,dog\npez,fish', 'columns', { column: '2' }, ['dog=perro', 'fish=pez']],
    ['Word,Meaning\nperro,dog', 'columns', { column: 'meaning' }, ['dog=perro']],
    ['Spanish,English\nperro,dog', 'columns', { column: 'B' }, ['dog=perro']],
    ['English,Spanish\ndog,perro', 'columns', { language: 'es' }, ['perro=dog']],
    ['ant,bee,cat\ndog,eel,fox', 'grid', { column: 'all' }, ['ant', 'bee', 'cat', 'dog', 'eel', 'fox']],
    ['The Lion King', 'one-line', { separator: 'none' }, ['The Lion King']],
    ['canyon,a deep, narrow valley', 'one-row', { column: '1' }, ['canyon=a deep, narrow valley']],
    ['cat, a pet\ndog\neel', 'undivided', { separator: 'comma' }, ['cat=a pet', 'dog', 'eel']],
    ['Les animaux\nle chat\nle chien', 'entry', { header: true }, ['le chat', 'le chien']],
    ['perro-dog\npez-fish', 'undivided', { separator: 'dash' }, ['perro=dog', 'pez=fish']],
    ['Farm\nTier;Laut\nKuh;Muh\nHund;Wau', 'title', { header: true }, ['Kuh=Muh', 'Hund=Wau']],
    ['I, Robot\nHello, Dolly\nJaws', 'divided', { separator: 'none' }, ['I, Robot', 'Hello, Dolly', 'Jaws']],
  ])('of %j is named, and its option gives it', (text, kind, option, pairs) => {
    expect(kindsOf(readText(text))).toContain(kind);
    expect(pairsOf(readText(text, option))).toEqual(pairs);
  });

  it('takes any first line for a header when told to, and names the columns that there are', () => {
    expect(pairsOf(readText('x,y\nperro,dog', { header: true }))).toEqual(['perro=dog']);
    expect(readText('Word,Meaning\nperro,dog', { column: '3' })).toEqual({
      problem: 'no-such-column',
      columns: ['Word', 'Meaning'],
    });
  });
});

it('says why each line was skipped, by its number in the file', () => {
  const file = readText(
    `# c\nant | easy\n\nr2d2\nc++\n${'ab '.repeat(14)}\nкот\nbee | tricky\n| easy\nAnt\nApollo 13 | hard`,
  );
  expect(file.skipped.map(({ line, problem }) => `${line} ${problem}`).join()).toBe(
    '4 letters-and-digits,5 symbols,6 long-phrase,7 other-script,8 bad-difficulty,9 empty',
  );
  expect([pairsOf(file), file.repeats]).toEqual([['ant', 'Apollo 13'], 1]);
});

it.each([
  ['Week 1\ncat\ndog\n\nWeek 2\nfish', [5]],
  ['Pets\n1. cat\n2. dog\nIn the sea\n1. fish\n2. fish', [4]],
  ['Word,Meaning\nPets,\ncat,a\ndog,b\n,\nSea,\nWord,Meaning\nfish,c', [2, 6, 7]],
])('skips the headings of the sections in %j', (text, lines) => {
  const { entries, skipped } = readText(text);
  expect(entries.map(({ word }) => word)).toEqual(['cat', 'dog', 'fish']);
  expect(skipped.map(({ line, problem }) => [line, problem])).toEqual(lines.map((line) => [line, 'heading']));
});

it('skips words that were garbled before the file was saved as Unicode', () => {
  const file = readText(`${iconv.decode(Buffer.from('día\nárbol\nmenú\nÖl\n'), 'win1252')}ni?o\nIRMÃ\nperro`);
  expect([pairsOf(file), file.skipped.map(({ problem }) => problem)]).toEqual([
    ['IRMÃ', 'perro'],
    Array(5).fill('garbled'),
  ]);
});

describe('a file in a legacy code page', () => {
  it.each([
    ['win1254', 'ateş\nbalık', 'en'],
    ['win1251', 'кошка\nсобака', 'en'],
    ['win1251', 'кошка\nсобака', 'ru'],
    ['win1251', 'cat;кошка\ndog;собака', 'en'],
    ['koi8-r', 'кошка\nсобака', 'ru'],
    ['cp866', 'кошка\nсобака', 'ru'],
    ['win1250', 'szkoła\nręka', 'de'],
    ['win1250', 'žena\nkočka', 'de'],
    ['win1251', 'да\ncat', 'en'],
    ['win1250', 'čaj\nměsto', 'de'],
    ['win1253', 'γάτα\nσκύλος', 'en'],
    ['cp850', 'Käse\nHund', 'de'],
    ['macroman', 'el niño;boy\nel perro;dog', 'es'],
    ['macroman', 'el tío;uncle\nel perro;dog', 'es'],
    ['macroman', 'groß;big\nHund;dog', 'de'],
    ['cp850', 'pão;bread\ngato;cat', 'pt'],
    ['macroman', 'café\nécole', 'fr'],
  ])('is refused whole: %s %j as %s', async (encoding, text, language) => {
    expect((await readBytes(iconv.encode(text, encoding), { language })).problem).toMatch(/code-page|binary/);
  });

  it('is read if it is Western European', async () => {
    const lines = [
      'Größe;„groß“ sein',
      'créée;l’œuvre – « née »',
      'ação;5 € ou 3°',
      '¿qué?;el niño',
      'l’eau;wet—and cold',
    ];
    const file = await readBytes(iconv.encode(lines.join('\r\n'), 'win1252'));
    expect(pairsOf(file)).toEqual(lines.map((line) => line.replace(';', '=')));
  });
});

function workbook(...sheets) {
  const cell = (text, column, row) => `<c r="${'ABC'[column]}${row}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const sheet = (rows) =>
    `<worksheet><sheetData>${rows.map((cells, n) => `<row r="${n + 1}">${cells.map((text, column) => cell(text, column, n + 1)).join('')}</row>`).join('')}</sheetData></worksheet>`;
  const each = (write) => sheets.map((_, n) => write(n + 1)).join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${each((n) => `<sheet name="S${n}" sheetId="${n}" state="${sheets[n - 1].state ?? 'visible'}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${type}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(sheets.map((rows, n) => [`xl/worksheets/sheet${n + 1}.xml`, sheet(rows)])),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

describe('a workbook', () => {
  it('is read from its first sheet that has something in it', async () => {
    const rows = [['Pets'], [], ['Word', 'Meaning'], ...PETS.map((pair) => pair.split('='))];
    const file = await readBytes(workbook([], rows, [['other']]));
    expect([pairsOf(file), file.readings[0]]).toEqual([PETS, { kind: 'sheet', text: 'S2' }]);
  });

  it('passes over a hidden sheet, and divides a list that was typed into one column', async () => {
    const hidden = Object.assign([['noun'], ['verb']], { state: 'hidden' });
    const typed = PETS.map((pair) => [pair.replace('=', ' - ')]);
    expect(pairsOf(await readBytes(workbook(hidden, typed)))).toEqual(PETS);
  });

  it('is refused if it unpacks to too much, or is broken', async () => {
    expect(await readBytes(workbook([['a'.repeat(17 * 2 ** 20)]]))).toEqual({ problem: 'large-workbook' });
    expect(await readBytes(workbook([['cat']]).slice(0, 300))).toEqual({ problem: 'old-workbook' });
  });
});

it('gives a list back in a form that uploads again unchanged, also when it has to be short', () => {
  const field = fc.option(fc.stringMatching(/^[a-z"<#]([a-z#,;"|<>] ?){0,9}[a-z]$/), { nil: '' });
  const word = fc.oneof(
    fc.constantFrom('word', 'Unit 3 words', '"Ja" sagen', '1. Mai', '- a b'),
    fc.stringMatching(/^[A-Za-zéß]([a-z,;:'] ?){0,9}[a-z?]$/),
  );
  const row = fc.tuple(word, fc.constantFrom('', '', ...DIFFICULTIES), fc.constantFrom('', '', 'pets'), field);
  fc.assert(
    fc.property(fc.array(row, { minLength: 1 }), fc.constantFrom(0, Infinity), (rows, maxBytes) => {
      const all = rows.map((fields) => parseEntry(fields.join('|'), alphabet));
      const entries = [...new Map(all.map((entry) => [entry.word, entry])).values()];
      const file = readText(fileOfList({ words: formatWordFile(entries), language: 'de' }, maxBytes).toString());
      expect([file.entries, file.language]).toEqual([entries, 'de']);
    }),
    { seed: 2, numRuns: 300 },
  );
});

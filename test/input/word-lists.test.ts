// Word lists as people have them.
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { decodings } from '../../src/files/decode.js';
import { DIFFICULTIES } from '../../src/rules/word.js';
import { fileOfList, formatWordFile, parseEntry } from '../../src/words/word-file.js';
import { alphabet } from '../support/english.js';
import { pairsOf, readBytes, readText, workbook } from '../support/word-files.js';

const PETS = ['perro=dog', 'el gato=a cat, or a tom', 'pez=fish'];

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
  ['JSON with HTML', '{"\\u003cb>perro\\u003c/b>":"dog","el gato&nbsp;":"a cat,<br>or a tom","pez":"f&#105;sh"}'],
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
  ['a second line', 'perro\tdog\nel gato\ta cat,\nor a tom\npez\tfish'],
  ['notes', 'perro (pérro) = dog\nel gato [m] = a cat, or a tom\n(un) pez Subst. = fish'],
  ['parts of speech', 'perro n.\tdog\nel gato m., adj.\ta cat, or a tom\npez Adj\tfish'],
  ['a column of pronunciations', 'perro\t/ˈpero/\tdog\nel gato\tˈɡato\ta cat, or a tom\npez\t[peθ]\tfish'],
  [
    'a column of sounds',
    'perro\t[sound:p.mp3]\tdog\tUn perro.\nel gato\t[sound:g.mp3]\ta cat, or a tom\tMi gato.\npez\t\tfish\tUn pez.',
  ],
  ['a column of grammar', 'perro;n.;dog\nel gato;n.;a cat, or a tom\npez;noun;fish'],
  ['an almost empty column', 'perro;;dog\nel gato;gata;a cat, or a tom\npez;;fish'],
  ["a deck's name in each row", 'Pets;perro;dog\nPets;el gato;a cat, or a tom\nPets;pez;fish'],
  ["pandas' index", 'Unnamed: 0;es;en\n0;perro;dog\n1;el gato;a cat, or a tom\n2;pez;fish'],
  ["pandas' numbers", ';0;1\n0;perro;dog\n1;el gato;a cat, or a tom\n2;pez;fish'],
  ['a name beside an unknown one', 'Nom;Habitat\nperro;dog\nel gato;a cat, or a tom\npez;fish'],
  ['several languages', 'perro;dog;Hund\nel gato;a cat, or a tom;Kater\npez;fish;Fisch'],
  ...['---', '::', ' -- ', '##', '||', ' ~ ', '%%', '+++'].map((mark) => [mark, PETS.join('\n').replaceAll('=', mark)]),
  [
    'keyed records',
    '{"perro":{"pos":"n","meaning":"dog"},"el gato":{"meaning":"a cat, or a tom"},"pez":{"meaning":"fish"}}',
  ],
  ['YAML records', '- word: perro\n  hint: dog\n- word: el gato\n  hint: a cat, or a tom\n- word: pez\n  hint: fish'],
  [
    "pandas' JSON",
    '{"word":{"0":"perro","1":"el gato","2":"pez"},"hint":{"0":"dog","1":"a cat, or a tom","2":"fish"}}',
  ],
  ['a Markdown glossary', '- **perro**: dog\n- **el gato:** a cat, or a tom\n- **pez** - fish'],
  ['records of one field each', '[{"perro":"dog"},{"el gato":"a cat, or a tom"},{"pez":"fish"}]'],
  ["a dictionary's notes", 'perro {m}\tdog\nel gato /ˈɡato/ (m)\ta cat, or a tom\npez nm\tfish'],
  ['a column of respellings', 'perro;PEH-rroh;dog\nel gato;(gáto);a cat, or a tom\npez;(pes);fish'],
  ['sounds before a semicolon', 'perro[sound:p.mp3];dog\nel gato[sound:g.mp3];a cat, or a tom\npez[sound:z.mp3];fish'],
  ['a header that only numbers betray', 'aa;bb;cc\nperro;dog;1\nel gato;a cat, or a tom;0\npez;fish;2'],
])('reads words and meanings from %s', (_, text) => {
  const file = readText(text);
  expect([pairsOf(file), file.skipped]).toEqual([PETS, []]);
});

it.each([
  ['a header', 'Words\ncat\ndog\nfish'],
  ['a language', 'English\ncat\ndog\nfish'],
  ['a title', 'Unit 3 vocabulary\ncat\ndog\nfish'],
  ['a title of one word', 'Animals\n\ncat\ndog\nfish'],
  ['an underlined title', 'Animals\n=======\ncat\ndog\nfish'],
  ['an underlined title in lower case', 'animals\n=======\ncat\ndog\nfish'],
  ['a title in capitals', 'ANIMALS\ncat\ndog\nfish'],
  ["a lesson's title", 'Lesson One\ncat\ndog\nfish'],
  ['numbers across the page', '1. cat\t2. dog\n3. fish'],
  ['notes with commas', 'cat (n, sg)\ndog (n, sg)\nfish (n, pl)'],
  ['a named JSON list', '[{"name":"Pets","animals":["cat","dog","fish"]}]'],
  ['JSON groups', '[{"family":"Land","members":["cat","dog"]},{"family":"Sea","members":["fish"]}]'],
  ['JSON with a second list', '{"words":["cat"],"extra":["dog","fish"],"tags":["a","b"]}'],
  ['JSON with metadata', '{"meta":{"license":"MIT"},"animals":["cat","dog","fish"]}'],
  ['YAML with a name', 'name: Pets\nwords:\n  - cat\n  - dog\n  - fish'],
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
  ['lists side by side', 'Week 1,Week 2\ncat,dog\nfish,'],
  ['bullets', '- cat\n- dog\n- fish'],
  ...['name', 'nombre', 'Nom', 'Country', '0', 'Unnamed: 0'].map((name) => [name, `${name}\ncat\ndog\nfish`]),
  ["pandas' grid", ',0,1,2\n0,cat, dog, fish'],
  ['deep JSON', `${'{"key":'.repeat(9)}["cat","dog","fish"]${'}'.repeat(9)}`],
  ['JSON that describes itself', '{"about":{"name":"Pets","by":"Ada"},"all":{"land":["cat","dog"],"sea":["fish"]}}'],
])('reads bare words from %s', (_, text) => {
  expect(pairsOf(readText(text))).toEqual(['cat', 'dog', 'fish']);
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
  ['id,film,genres\n1,Toy Story (1995),Comedy|Family\n2,Heat (1995),Action|Crime', 'Toy Story'],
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
  ['Monday\tMontag\ntoday\theute\nlate\tspät', 'Monday=Montag'],
  ['Ice cream\napple\npear', 'Ice cream'],
  ['name,nom\nage,âge', 'name=nom'],
  ['uno,1\ndos,2\ntres,3', 'uno=1'],
  ['Picture,Bild\ntoday,heute\nlate,spät', 'Picture=Bild'],
  ['the time,la hora\nthe dog,el perro', 'the time=la hora'],
  ['city\nParis\nRome', 'Paris'],
  ['Roe v. Wade\nMarbury v. Madison', 'Roe v. Wade'],
  ['abate v. to lessen, to ease\nbane (n.) ruin', 'abate=v. to lessen, to ease'],
  ['[{"name":"otter","skills":["swim","dive"]},{"name":"heron","skills":["wade","fly"]}]', 'otter=swim'],
  ['palm\ta tree\ntall\nbalm\ta cream\nfor skin\ncalm\tat rest\nnot rough', 'palm=a tree tall'],
  ['Word,Meaning\npalm,a tall tree\nof warm coasts\nbalm,a soothing cream', 'palm=a tall tree of warm coasts'],
  ['palm,tree\nEx: a palm,\nbalm,cream\ncalm,still', 'palm=tree Ex: a palm'],
  ['Malcolm X\nJaws', 'Malcolm X'],
  ['Question,Answer\nWhich film?,"I, Robot"', 'I, Robot=Which film?'],
  ['Time\tZeit\nday\tTag', 'Time=Zeit'],
  ['ice cream\taɪs kriːm\thelado\nlook\tlʊk\tmirar', 'ice cream=helado'],
  ['palm\ta tall tree\ncalm\nbalm\ta soothing cream', 'palm=a tall tree'],
])('keeps the first entry of %j', (text, first) => {
  expect(pairsOf(readText(text))[0]).toBe(first);
});

it.each(['Word,Meaning\n', 'Question,Correct Answer\nTwo and two?,4', 'Word,Meaning\n,a pet\n,a fish'])(
  'finds no word in %j',
  (text) => {
    expect(readText(text).entries).toEqual([]);
  },
);

describe('a quiz', () => {
  const OPTIONS = (one, two) => `Which bird wades?,robin,heron,owl,${one}\nWhich tree has acorns?,oak,ash,elm,${two}\n`;

  it.each([
    [
      'Blooket',
      '"Blooket\nImport Template",,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Time Limit (sec)\n(Max: 300 seconds)","Correct Answer(s)\n(Only include Answer #)"\n' +
        '1,Which bird wades?,robin,heron,owl,20,2\n2,Which tree has acorns?,oak,ash,,20,"1,2"\n3,,,,,,\n4,,,,,,',
    ],
    [
      'Kahoot',
      ',Quiz template\n,"Add questions, and answers."\n\n,Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,"Time limit (sec) – 5, 10 or 20 secs",Correct answer(s) - choose at least one\n' +
        '1,Which bird wades?,robin,heron,20,2\n2,Which tree has acorns?,oak,ash,20,1',
    ],
    [
      'Gimkit',
      'Gimkit Spreadsheet Import Template,,,\nQuestion,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\nWhich bird wades?,heron,robin,owl\nWhich tree has acorns?,oak,ash,',
    ],
    [
      'answers out of order',
      'Question,Answer 2,Answer 1,Correct\nWhich bird wades?,heron,owl,2\nWhich tree has acorns?,elm,oak,1',
    ],
    [
      'numbers in scientific form',
      'Nr,Question,Answer 1,Answer 2,Correct\n1E+00,Which bird wades?,owl,heron,2E+00\n2E+00,Which tree has acorns?,oak,elm,1E+00',
    ],
    ['numbered rows alone', '1E+00,Which bird wades?,heron\n2E+00,Which tree has acorns?,oak'],
    [
      'an answer to type',
      'Question,Answer 1,Answer 2,Correct\nWhich bird wades?,heron,,\nWhich tree has acorns?,oak,elm,1',
    ],
    [
      'choices in one cell',
      'Question,Options,Answer\nWhich bird wades?,"owl,heron",heron\nWhich tree has acorns?,"elm,oak",oak',
    ],
    [
      'JSON that marks each answer',
      '[{"question":"Which bird wades?","answers":[{"text":"owl"},{"text":"heron","correct":true}]},{"question":"Which tree has acorns?","answers":[{"text":"oak","isCorrect":true}]}]',
    ],
    ['letters', `Question,A,B,C,Answer\n${OPTIONS('B', 'a')}`],
    ['a key in words', `question,option1,option2,option3,correct_answer\n${OPTIONS('heron', 'Option 1')}`],
    [
      'accepted answers',
      'Question,Answers,Comment\nWhich bird wades?,"heron,egret",\nWhich tree has acorns?,"0ak, oak",a tree',
    ],
    ['questions without a header', 'Which bird wades?\theron\nWhich tree has acorns?\toak'],
    [
      'YAML',
      'AUTHOR: Ada\nCONFIG:\n  bot_plays: true\n# birds\n"Which bird wades?":\n- heron\n- egret\nWhich tree has acorns?:\n  - 1\n  - oak',
    ],
    [
      'JSON that counts from 0',
      '[{"question":"Which bird wades?","answers":["robin","heron"],"correctIndex":1},{"question":"Which tree has acorns?","answers":["oak","ash"],"correctIndex":0}]',
    ],
  ])('gives the right answers with their questions: %s', (_, text) => {
    const file = readText(text);
    expect([pairsOf(file), file.skipped]).toEqual([['heron=Which bird wades?', 'oak=Which tree has acorns?'], []]);
  });

  it.each([
    `Question,Answer 1,Answer 2,Answer 3,Time\n${OPTIONS(20, 20)}`,
    `Question,Answer,Answer,Answer,Time\n${OPTIONS(20, 20)}`,
    OPTIONS(2, 1),
    `question,opa,opb,opc,answer\n${OPTIONS('B', 'A')}`,
    `Question,Answer 1,Answer 2,Answer 3,Correct\n${OPTIONS('', '')}`,
    '[{"question":"Which bird wades?","options":["robin","heron","owl"],"answer":1}]',
  ])('gives nothing until a column is chosen: %j', (text) => {
    expect(readText(text)).toMatchObject({ entries: [], layout: { word: 'competing-answers' } });
    expect(pairsOf(readText(text, { column: '3' }))[0]).toBe('heron=Which bird wades?');
  });

  it.each([
    ['broken-yaml', 'AUTHOR: Ada\nWho said: "no"?:\n- Bo\n"Why?:\n- So'],
    ['broken-json', '[{"word": "cat"\n{"word": "dog"}]'],
  ])('is refused as %s', (problem, text) => {
    expect(readText(text)).toEqual({ problem });
  });
});

it.each([
  ['Word\ncat\ndog', { header: 0 }, ['Word', 'cat', 'dog']],
  ['Les animaux\nle chat\nle chien', { header: true }, ['le chat', 'le chien']],
  ['Farm\nTier;Laut\nKuh;Muh\nHund;Wau', { header: 2 }, ['Kuh=Muh', 'Hund=Wau']],
  ['perro,dog\npez,fish', { column: '2' }, ['dog=perro', 'fish=pez']],
  ['Word,Meaning\nperro,dog', { column: 'meaning' }, ['dog=perro']],
  ['Spanish,English\nperro,dog', { column: 'B' }, ['dog=perro']],
  ['English,Spanish\ndog,perro', { language: 'es' }, ['perro=dog']],
  ['ant,bee,cat\ndog,eel,fox', { column: 'all' }, ['ant', 'bee', 'cat', 'dog', 'eel', 'fox']],
  ['perro,dog,Hund\npez,fish,Fisch', { meaning: 3 }, ['perro=Hund', 'pez=Fisch']],
  ['perro,dog\npez,fish', { meaning: 0 }, ['perro', 'pez']],
  ['The Lion King', { separator: 'none' }, ['The Lion King']],
  ['cat, a pet\ndog\neel', { separator: 'comma' }, ['cat=a pet', 'dog', 'eel']],
  ['perro-dog\npez-fish', { separator: 'dash' }, ['perro=dog', 'pez=fish']],
  ['I, Robot\nHello, Dolly\nJaws', { separator: 'none' }, ['I, Robot', 'Hello, Dolly', 'Jaws']],
  ['perro\tdog\nel gato\npez\tfish', { joins: false }, ['perro=dog', 'el gato', 'pez=fish']],
  ['perro\tdog\nhound\npez\tfish', { joins: true }, ['perro=dog hound', 'pez=fish']],
])('reads %j in another way with %j', (text, choice, pairs) => {
  expect(pairsOf(readText(text))).not.toEqual(pairs);
  expect(pairsOf(readText(text, choice))).toEqual(pairs);
});

it('says why each line was skipped, by its number in the file', () => {
  const file = readText(
    `# c\nant | easy\n\nr2d2\nc++\n${'ab '.repeat(14)}\nкот\nbee | tricky\n| easy\nAnt\nApollo 13 | hard`,
  );
  expect(file.skipped.map(({ line, problem }) => `${line} ${problem}`).join()).toBe(
    '4 letters-and-digits,5 symbols,6 long-phrase,7 other-script,8 bad-difficulty,9 empty',
  );
  expect([pairsOf(file), file.repeats]).toEqual([['ant', 'Apollo 13'], ['Ant']]);
});

it.each([
  ['Week 1\ncat\ndog\n\nWeek 2\nfish', [5]],
  ['Pets\n1. cat\n2. dog\nIn the sea\n1. fish\n2. fish', [4]],
  ['Word,Meaning\ncat,a\ndog,b\n,\nSea,\nWord,Meaning\nfish,c', [5, 6]],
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

it.each([
  ['windows-1252', 'es', 'niño', 'más'],
  ['windows-1250', 'de', 'kočka', 'žena'],
  ['windows-1254', 'de', 'ateş', 'güneş'],
  ['windows-1251', 'ru', 'кошка', 'да'],
  ['macintosh', 'fr', 'café', 'école'],
  ['gbk', 'en', 'cat=猫', 'dog=小狗'],
])('reads %s only when told to, and shows what that would give', async (codePage, language, ...pairs) => {
  const bytes = iconv.encode(pairs.join('\r\n').replaceAll('=', ';'), codePage);
  expect(await readBytes(bytes, { language })).toEqual({ problem: 'code-page' });
  expect(decodings(bytes)).toContainEqual({ codePage, sample: pairs.map((pair) => pair.split('=').at(-1)).join(', ') });
  expect(pairsOf(await readBytes(bytes, { language, codePage }))).toEqual(pairs);
});

describe('a workbook', () => {
  it('is read from the sheet that was open, or else the first that has something in it', async () => {
    const rows = [['Pets'], [], ['Word', 'Meaning'], ...PETS.map((pair) => pair.split('='))];
    expect(pairsOf(await readBytes(workbook([], rows, [['other']])))).toEqual(PETS);
    expect(pairsOf(await readBytes(workbook([['other']], Object.assign(rows, { wasOpen: true }))))).toEqual(PETS);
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
    fc.constantFrom('word', 'Unit 3 words', '"Ja" sagen', '1. Mai', '- a b', 'Heat (1995)'),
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

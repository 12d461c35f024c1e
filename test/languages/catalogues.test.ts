import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ENGLISH, languageFile, LANGUAGES, sentencesIn } from '../../src/languages/language.js';
import { filesIn, packageRoot } from '../../src/paths.js';

const PLURAL_FORM = /_(zero|one|two|few|many|other)$/;

/** The most characters that Discord takes where a sentence goes, without what is put into it. The first match counts. */
const LIMITS = [
  [/^lists\.names/, Infinity],
  [/^forms\..*\.(title|label)$/, 45],
  [
    /^(commands\.|arraymath\.command\.|controls\.about\.|forms\.|modes\..*\.choice|categories\.|words\.difficulty(Choice)?\.)/,
    100,
  ],
  [
    /^(controls\.|ranks\.(period|previous|next|other)|settings\.(newSeason\.start|unrank\.(confirm|keep))|privacy\.(erase|spare)$)/,
    80,
  ],
  [/\.(title|field)\b|^ranks\.stats\./, 200],
  [/^help\./, 1024],
  [/./, 500],
];

/** By key, each sentence's plural forms, parameters and texts. */
function read(language) {
  const sentences = {};
  const collect = (path, node) => {
    if (typeof node !== 'string')
      return Object.entries(node).forEach(([name, child]) => collect(`${path}.${name}`, child));
    const sentence = (sentences[path.replace(PLURAL_FORM, '')] ??= { forms: [], parameters: new Set(), texts: [] });
    sentence.forms.push(...(PLURAL_FORM.exec(path)?.slice(1) ?? []));
    sentence.texts.push(node);
    // English alone leaves a date as it is stored, since its readers disagree on the order of day and month.
    for (const [, parameter] of node.matchAll(/\{\{(.*?)(?:, date)?\}\}/g)) sentence.parameters.add(parameter);
  };
  const folder = languageFile(language, 'catalogue');
  for (const file of filesIn(folder, '.json'))
    collect(basename(file, '.json'), JSON.parse(readFileSync(join(folder, file), 'utf8')));
  return sentences;
}

const english = read(ENGLISH);

describe.each(LANGUAGES)('the catalogue in %s', (language) => {
  const sentences = Object.entries(read(language));

  it('has the sentences and the parameters of English', () => {
    const parametersOf = (entries) => Object.fromEntries(entries.map(([key, { parameters }]) => [key, parameters]));
    expect(parametersOf(sentences)).toEqual(parametersOf(Object.entries(english)));
  });

  it('has every plural form that the language needs', () => {
    const plurals = sentences.filter(([key]) => english[key]?.forms.length > 0);
    const needed = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    expect(plurals.length).toBeGreaterThan(10);
    const missing = plurals.flatMap(([key, { forms }]) =>
      needed.filter((form) => !forms.includes(form)).map((form) => `${key}_${form}`),
    );
    expect(missing).toEqual([]);
  });

  it("has no text that is empty or over Discord's limit", () => {
    const misfits = sentences.filter(([key, { texts }]) => {
      const [, limit] = LIMITS.find(([pattern]) => pattern.test(key));
      return texts.some((text) => !text.trim() || text.replace(/\{\{.*?\}\}/g, '000').length > limit);
    });
    expect(misfits.map(([key]) => key)).toEqual([]);
  });

  it('names the commands that English names', () => {
    const commandsIn = ({ texts }) => [...new Set(texts.join(' ').match(/(?<=^|[\s`])\/[a-z]+/g))].sort();
    const strays = sentences.filter(
      ([key, one]) => english[key] && `${commandsIn(one)}` !== `${commandsIn(english[key])}`,
    );
    expect(strays.map(([key]) => key)).toEqual([]);
  });
});

it('has no sentence that the code never asks for', () => {
  const files = ['src', 'commands'].flatMap((folder) =>
    readdirSync(join(packageRoot, folder), { recursive: true }).map((file) => join(packageRoot, folder, file)),
  );
  const code = files
    .filter((file) => /\.ts$/.test(file) && !file.includes('generated'))
    .map((file) => readFileSync(file, 'utf8'));
  const asked = [...code.join('\n').matchAll(/['`]([a-z]+\.(?:[\w.-]|\$\{[^}]*\})+)['`]/g)].map(
    ([, key]) => new RegExp(`^${key.replace(/\$\{[^}]*\}/g, '[\\w-]+')}$`),
  );
  expect(Object.keys(english).filter((key) => !asked.some((pattern) => pattern.test(key)))).toEqual([]);
});

it("leaves people's text as it is", () => {
  const name = '{{word}} $t(board.thanks) $& <b>';
  expect(sentencesIn(ENGLISH)('computer.setBy', { name, word: 'palm' })).toBe(`**${name}** picked the word **palm**.`);
});

it.each([
  ['fr', '2027-05-01', '1er mai 2027'],
  ['fr', '2027-05-11', '11 mai 2027'],
  ['pt', '2027-05-01', '1º de maio de 2027'],
  ['de', '2027-05-01', '1. Mai 2027'],
])('writes a date as %s does: %s', (language, day, written) => {
  expect(sentencesIn(language)('units.date', { day })).toBe(written);
});

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { english, LANGUAGE_CODES, languageFor, languageOf } from '../src/languages/language.js';
import { packageRoot } from '../src/paths.js';
import { readWord } from '../src/rules/alphabet.js';
import { maskOf } from '../src/rules/engine.js';
import { gameOf } from '../src/rules/round.js';
import { controlsOf } from '../src/sandbox/discord/message.js';
import { controlsOf as keypad } from '../src/views/keypad.js';
import { project } from '../src/views/projection.js';
import { newRound, played } from './rules/rounds.js';

const PLURAL_FORM = /_(zero|one|two|few|many|other)$/;

/** By key, each sentence's plural forms and parameters. */
function sentencesIn({ folder }) {
  const sentences = {};
  const collect = (path, node) => {
    if (typeof node !== 'string')
      return Object.entries(node).forEach(([name, child]) => collect(`${path}.${name}`, child));
    const sentence = (sentences[path.replace(PLURAL_FORM, '')] ??= { forms: [], parameters: new Set() });
    sentence.forms.push(...(PLURAL_FORM.exec(path)?.slice(1) ?? []));
    for (const [, name] of node.matchAll(/\{\{(\w+)/g)) sentence.parameters.add(name);
  };
  for (const file of readdirSync(join(folder, 'catalogue'))) {
    collect(basename(file, '.json'), JSON.parse(readFileSync(join(folder, 'catalogue', file), 'utf8')));
  }
  return sentences;
}

describe.each(LANGUAGE_CODES)('the language %s', (code) => {
  const language = languageOf(code);
  const sentences = Object.entries(sentencesIn(language));

  it('has the sentences and parameters of English, and every plural form that it needs', () => {
    const parametersOf = (entries) => Object.fromEntries(entries.map(([key, { parameters }]) => [key, parameters]));
    expect(parametersOf(sentences)).toEqual(parametersOf(Object.entries(sentencesIn(english()))));
    const plurals = sentences.filter(([, { forms }]) => forms.length > 0);
    const needed = new Intl.PluralRules(code).resolvedOptions().pluralCategories;
    expect(plurals.length).toBeGreaterThan(10);
    const missing = plurals.flatMap(([key, { forms }]) =>
      needed.filter((form) => !forms.includes(form)).map((form) => `${key}_${form}`),
    );
    expect(missing).toEqual([]);
  });

  it('has an alphabet that fits a keypad', () => {
    const { letters, buttons, folds, spellings } = language.alphabet;
    const strays = [...buttons, ...Object.values({ ...folds, ...spellings }).join('')].filter(
      (key) => !letters.includes(key),
    );
    expect([strays, buttons.length <= 19, letters.length - buttons.length <= 22]).toEqual([[], true, true]);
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
  expect(Object.keys(sentencesIn(english())).filter((key) => !asked.some((pattern) => pattern.test(key)))).toEqual([]);
});

it("leaves people's text as it is, and falls back on English", () => {
  const name = '{{word}} $t(board.thanks) $& <b>';
  expect(languageFor('xx-YY').t('computer.setBy', { name, word: 'palm' })).toBe(`**${name}** set the word **palm**.`);
});

describe('the rules in another alphabet', () => {
  const none = { folds: {}, spellings: {} };
  const spanish = { ...none, language: 'es', letters: 'abcdefghijklmnñopqrstuvwxyz', buttons: 'abcdefghilmnoprstuv' };
  const russian = {
    ...none,
    language: 'ru',
    letters: 'абвгдежзийклмнопрстуфхцчшщъыьэюя',
    buttons: 'абвдезиклмнопрстуья',
  };

  it.each([
    [spanish, 'Cañón', 'no', '***ón'],
    [spanish, 'año', ['ano'], '***'],
    [spanish, 'an\u0303o', 'Ñ', '*ñ*'],
    [russian, 'Зайчик', 'и', '****и*'],
    [russian, 'ёжик', 'е', 'ё***'],
  ])('keep its own letters apart, and fold the rest: $language %s', (alphabet, typed, guesses, mask) => {
    const round = played(newRound(readWord(typed, alphabet).word, { alphabet }), ['ada', guesses]);
    expect(
      maskOf(gameOf(round))
        .map((mark) => mark ?? '*')
        .join(''),
    ).toBe(mask);
  });

  it('offer every letter, and refuse those of another script', () => {
    const round = newRound('кот', { alphabet: russian });
    const keys = controlsOf(keypad(english().t, project(round))).filter(({ label }) => label.length === 1);
    expect(
      keys
        .map(({ label }) => label.toLowerCase())
        .sort()
        .join(''),
    ).toBe(russian.letters);
    expect(() => played(round, ['ada', 'k'])).toThrow(/not-a-letter/);
  });
});

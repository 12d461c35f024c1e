// The course's table, and /learn with it.
import { describe, expect, it } from 'vitest';
import { alphabetOf, LANGUAGES, sentencesIn } from '../../src/languages/language.js';
import { cardsOf, courseUnits, parseCourse, wholeCourse } from '../../src/learning/course.js';
import { readListed } from '../../src/rules/listed.js';
import { explain } from '../../src/views/notes.js';
import { builtInBlocklist } from '../../src/words/blocklist.js';
import { labelsOf, titleOf, wordOf } from '../support/boards.js';
import { answer, exportOf, playThrough, promptOf } from '../support/lessons.js';
import { startWorld } from '../support/world.js';

const concepts = courseUnits().flatMap((unit) => unit.concepts);

it('has at least 1,000 concepts, in units of about 20', () => {
  expect(concepts.length).toBeGreaterThanOrEqual(1000);
  expect(courseUnits().filter((unit) => Math.abs(unit.concepts.length - 20) > 4)).toEqual([]);
});

describe.each(LANGUAGES)('the course in %s', (language) => {
  const terms = concepts.map((concept) => concept.get(language));

  it('has a word for each concept that can be played and is not blocked', () => {
    const isUnfit = ({ word }) =>
      'problem' in readListed(word, alphabetOf(language)) || /[()]/.test(word) || builtInBlocklist(language).isIn(word);
    expect(terms.filter(isUnfit)).toEqual([]);
  });

  it('has no two prompts and no two units alike', () => {
    const repeats = (texts) => texts.filter((text, n) => !text || texts.indexOf(text) !== n);
    expect(repeats(terms.map((term) => JSON.stringify(term)))).toEqual([]);
    expect(repeats(courseUnits().map(({ names }) => names.get(language)))).toEqual([]);
  });
});

it('gives one card for two concepts that are one word, and keeps a noun apart from its twin', () => {
  const units = parseCourse(
    'en | es\n= Verbs | Verbos\n[to] be | ser\n[to] be (where) | estar\n[the] light | [la] luz\nlight (weight) | ligero',
  );
  const pairsOf = (cards) => cards.map(({ key, meaning }) => `${key} = ${meaning}`);
  expect(pairsOf(cardsOf(units, 'en', 'es'))).toEqual(['to be = ser; estar', 'the light = la luz', 'light = ligero']);
  expect(pairsOf(cardsOf(units, 'es', 'en'))).toEqual([
    'ser = to be',
    'estar = to be (where)',
    'la luz = the light',
    'ligero = light (weight)',
  ]);
});

it("has the learner's own prompts and controls, and the word's keypad", async () => {
  const world = await startWorld();
  const olga = world.player('Olga', { locale: 'ru' });
  const board = (await olga.command('learn', { language: 'es' })).message;
  expect([titleOf(board), promptOf(board)]).toEqual(['Учим испанский', wholeCourse('es')('ru')[0].meaning]);
  expect(labelsOf(board)).toEqual(expect.arrayContaining(['Ñ', 'Сдаться']));

  const german = (await olga.command('learn', { speak: 'de' })).message;
  expect([titleOf(german), promptOf(german)]).toEqual(['Spanisch lernen', wholeCourse('es')('de')[0].meaning]);
  expect(titleOf((await olga.command('learn')).message)).toBe('Spanisch lernen');
});

it('opens the Solve form and refuses a guess in the language that the learner chose', async () => {
  const world = await startWorld();
  const ada = world.player('Ada', { locale: 'es-ES' });
  const t = sentencesIn('de');
  const board = (await ada.command('learn', { language: 'es', speak: 'de' })).message;
  const solving = await ada.tap(board, t('controls.solve'));
  expect(solving.form.title).toBe(t('forms.solve.title'));

  await ada.tap(board, 'Ñ');
  const repeat = explain(t, { refused: 'repeat', guess: 'ñ' });
  const refused = await ada.fill(solving, 'ñ');
  await world.discord.idle();
  expect(refused.note).toBe(repeat);
  expect((await ada.command('guess', { text: 'ñ' })).note).toBe(repeat);
});

it('is reached from the menu, and asks for another language when it is their own', async () => {
  const world = await startWorld();
  const ada = world.player('Ada', { dm: true });
  const welcome = (await ada.tap((await ada.command('help')).message, 'Learn')).message;
  const question = (await ada.tap(welcome, 'English')).message;
  expect(labelsOf(question)).toEqual(LANGUAGES.slice(1).map(() => expect.any(String)));
  expect(titleOf((await ada.tap(question, 'español')).message)).toBe('Aprendiendo inglés');
});

it('goes on in order past the words that are stored, and takes a noun with its article or without', async () => {
  const world = await startWorld();
  const ada = world.player('Ada', { dm: true });
  const cards = wholeCourse('fr')('en').slice(0, 60);
  const typed = cards.map(({ key, word, meaning }, n) => [n % 2 ? key.replace('’', "'") : word, meaning]);
  const asked = [];
  let { message } = await ada.command('learn', { language: 'fr' });
  for (let sitting = 0; sitting < 6; sitting++) {
    const played = await playThrough(ada, message, Object.fromEntries(typed.slice(asked.length, asked.length + 10)));
    asked.push(...played.asked);
    ({ message } = await ada.tap(played.end, 'Learn more'));
  }
  expect(cards.filter(({ article }) => article).length).toBeGreaterThan(5);
  expect(asked).toEqual(typed.map(([text]) => text));
  expect((await exportOf(ada)).cards).toHaveLength(100);

  const next = wholeCourse('fr')('en')[60];
  expect(message.text).toContain(`### ${next.article} \``);
  const tooLong = await ada.command('guess', { text: `${next.article} anticonstitution` });
  expect(tooLong.text).toContain('16');
  expect(wordOf(await answer(ada, message, null))).toBe(next.key);
});

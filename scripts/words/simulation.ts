// Has simulated people play a whole list. Words that show the same board are played together, which makes it quick.
import { seeded } from '../../src/rules/random.js';
import { chooseLetter, habitsOf, holds, recall, wordsInMind, type Board, type Habits, type Known } from './person.js';
import type { Listed, Vocabulary } from './vocabulary.js';

interface Secret {
  /** Its topic is the one that its board shows. */
  readonly word: Known;
  readonly misses: number[];
}

/** The words that fit one board: those being played, and those that a person might think of. */
interface Group {
  readonly secrets: Secret[];
  readonly fitting: Known[];
}

/** Each folded word's misses in one game for each seed. A game goes on until the word is found. */
export function simulateMisses(
  words: Listed,
  vocabulary: Vocabulary,
  letters: string,
  seeds: readonly number[],
): Map<string, number[]> {
  const known = Array.from(vocabulary, ([word, { rank, topic }]) => encode(word, rank, topic, letters));
  const habits = habitsOf(letters, known);
  const results = new Map(Array.from(words.keys(), (word): [string, number[]] => [word, []]));
  const secrets = Array.from(results, ([word, misses]) => ({
    word: encode(word, 0, words.get(word) ?? null, letters),
    misses,
  }));
  // A topic's words stay side by side, so that a board needs one choice of a letter for them all.
  secrets.sort((a, b) => (a.word.topic ?? '').localeCompare(b.word.topic ?? ''));

  for (const length of new Set(secrets.map(({ word }) => word.codes.length))) {
    const isOfLength = ({ codes }: Known) => codes.length === length;
    const group = { secrets: secrets.filter(({ word }) => isOfLength(word)), fitting: known.filter(isOfLength) };
    for (const seed of seeds) play(group, { length, shown: 0, vowels: 0, tried: 0 }, 0, habits, mix(seed, length));
  }
  return results;
}

function encode(word: string, rank: number, topic: string | null, letters: string): Known {
  const codes = word.split('').map((letter) => letters.indexOf(letter));
  // A game of such a word would never end.
  if (codes.includes(-1)) throw new RangeError(`${word} has a letter that is not among ${letters}`);
  return { codes, letters: codes.reduce((set, code) => set | (1 << code), 0), rank, topic };
}

/** Each board has its own seed, made from the moves that led to it, so adding a word hardly changes the others' games. */
function play(group: Group, board: Board, misses: number, habits: Habits, seed: number): void {
  if (board.shown === board.length) {
    for (const secret of group.secrets) secret.misses.push(misses);
    return;
  }
  for (const [code, secrets] of byLetter(group, board, habits, seed)) {
    for (const [places, part] of split({ secrets, fitting: group.fitting }, code)) {
      let found = 0;
      for (let rest = places; rest !== 0; rest &= rest - 1) found++;
      const next = {
        length: board.length,
        shown: board.shown + found,
        vowels: board.vowels + (habits[code]?.isVowel ? found : 0),
        tried: board.tried | (1 << code),
      };
      play(part, next, misses + (found ? 0 : 1), habits, mix(mix(seed, code), places));
    }
  }
}

/** The games of one board part ways where their topics lead to different letters. */
function byLetter({ secrets, fitting }: Group, board: Board, habits: Habits, seed: number): Map<number, Secret[]> {
  const thoughts = recall(board, fitting, seeded(seed));
  const parts = new Map<number, Secret[]>();
  let topic: string | null | undefined;
  let code = 0;
  for (const secret of secrets) {
    if (secret.word.topic !== topic)
      code = chooseLetter(board, wordsInMind(thoughts, secret.word.topic), habits, seeded(~seed));
    topic = secret.word.topic;
    const part = parts.get(code);
    if (part) part.push(secret);
    else parts.set(code, [secret]);
  }
  return parts;
}

/** By where the letter would show. A board that no secret gives is dropped. */
function split({ secrets, fitting }: Group, code: number): Map<number, Group> {
  const parts = new Map<number, Group>();
  for (const secret of secrets) {
    const places = placesOf(secret.word, code);
    const part = parts.get(places);
    if (part) part.secrets.push(secret);
    else parts.set(places, { secrets: [secret], fitting: [] });
  }
  for (const word of fitting) parts.get(placesOf(word, code))?.fitting.push(word);
  return parts;
}

function placesOf({ codes, letters }: Known, code: number): number {
  if (!holds(letters, code)) return 0;
  let places = 0;
  for (let place = 0; place < codes.length; place++) if (codes[place] === code) places |= 1 << place;
  return places;
}

function mix(seed: number, value: number): number {
  const bits = Math.imul(seed + 1, 0x2c1b3c6d) ^ Math.imul(value + 1, 0x297a2d39);
  return bits ^ (bits >>> 15);
}

// How often each guesser wins a language's words, by length and difficulty.
import { SEEDS } from '../scripts/words/difficulty.js';
import { simulateMisses } from '../scripts/words/simulation.js';
import { dictionaryWords, type Listed, vocabularyOf } from '../scripts/words/vocabulary.js';
import { alphabetOf, mixOf } from '../src/languages/language.js';
import { fold } from '../src/rules/alphabet.js';
import { chooseWord } from '../src/rules/draw.js';
import { sample, seeded } from '../src/rules/random.js';
import { DEFAULT_STRIKES } from '../src/rules/modes.js';
import type { Difficulty, Entry } from '../src/rules/word.js';
import { Speller } from './difficulty-speller.js';

const LONG = 9;
const SEED = 271_828;
/** None of the games that set the difficulties. */
export const FRESH_SEEDS = SEEDS.map((seed) => seed + SEEDS.length);

export interface Band {
  readonly name: string;
  /** Folded. */
  readonly words: Readonly<Record<Difficulty, readonly string[]>>;
}

/** The share of games that a guesser wins on these words, of which there is at least one. */
export type WinRate = (words: readonly string[]) => number;

/** One band for each length, shortest first. The long words share one. */
export function bandsOf(language: string, entries: readonly Entry[]): Band[] {
  const alphabet = alphabetOf(language);
  const bandOf = ({ word }: Entry) => Math.min(word.length, LONG);
  const lengths = [...new Set(entries.map(bandOf))].sort((a, b) => a - b);
  return lengths.map((length) => {
    const at = (level: Difficulty) =>
      entries
        .filter((entry) => bandOf(entry) === length && entry.difficulty === level)
        .map(({ word }) => fold(word, alphabet));
    const words = { easy: at('easy'), medium: at('medium'), hard: at('hard') };
    return { name: length === LONG ? `${LONG}+` : String(length), words };
  });
}

/** The person who measures the difficulties, on a whole list. `shown` has the topic that each word's board shows. */
export function personRate(language: string, listed: Listed, { shown = listed, seeds = FRESH_SEEDS } = {}): WinRate {
  const games = simulateMisses(shown, vocabularyOf(language, listed), alphabetOf(language).letters, seeds);
  return (words) => {
    const misses = words.flatMap((word) => games.get(word) ?? []);
    return misses.filter((count) => count < DEFAULT_STRIKES).length / misses.length;
  };
}

/** The check, in about this many games for each rate: a sample of many words, or several games each of a few. */
export function spellerRate(language: string, games: number): WinRate {
  const speller = new Speller(alphabetOf(language).letters, dictionaryWords(language));
  return (words) => {
    const random = seeded(SEED);
    const chosen = sample(words, games, random);
    const played = chosen.flatMap((word) => new Array<string>(Math.ceil(games / chosen.length)).fill(word));
    return played.filter((word) => speller.wins(word, random)).length / played.length;
  };
}

/** Of the rounds that ask for nothing, in a new channel, the share that the person should win. */
export const FAIR_SHARE = { least: 0.75, most: 0.85 };

/** The folded words of this many such rounds. */
export async function defaultDraws(language: string, entries: readonly Entry[], rounds: number): Promise<string[]> {
  const chooser = {
    lastSeen: () => Promise.resolve(new Map<string, number>()),
    random: seeded(SEED),
    mix: mixOf(language),
  };
  const words = [];
  while (words.length < rounds) words.push(fold((await chooseWord(entries, chooser)).word, alphabetOf(language)));
  return words;
}

// How a simulated person chooses a letter. It uses only plain arithmetic, so that every machine gets the same result.
import type { Random } from '../../src/rules/random.js';

const VOWELS = 'aeiouаеиоуыэюя';
/** People hunt for vowels until they fill this share of the board, and like them this much more meanwhile. */
const VOWEL_HUNT = { share: 0.25, liking: 3 };
/** A letter's appeal is scaled at random by between 1 and 1 plus this. */
const WHIM = 2;
/** A word of this rank has an even chance of coming to mind when half of its letters show. */
const EVEN_RANK = 2000;
/** Nobody weighs every word that fits. */
const WORDS_IN_MIND = 3;
/** A word of the board's topic comes to mind as if it were this many times commoner. */
const TOPIC_PULL = 4;

/** A known word, with each letter as its place in the alphabet. */
export interface Known {
  readonly codes: readonly number[];
  /** One bit for each letter that it holds. */
  readonly letters: number;
  readonly rank: number;
  readonly topic: string | null;
}

export interface Board {
  readonly length: number;
  /** How many places show a letter, and how many a vowel. */
  readonly shown: number;
  readonly vowels: number;
  /** One bit for each letter. */
  readonly tried: number;
}

/** A person's feel for the letters, in the alphabet's order. */
export type Habits = readonly { readonly commonness: number; readonly isVowel: boolean }[];

export const holds = (letters: number, code: number): boolean => (letters & (1 << code)) !== 0;

/** A letter feels as common as the familiar words that hold it. */
export function habitsOf(letters: string, known: readonly Known[]): Habits {
  return Array.from(letters, (letter, code) => ({
    commonness: known.reduce((sum, word) => sum + (holds(word.letters, code) ? 1 / (word.rank + EVEN_RANK) : 0), 0),
    isVowel: VOWELS.includes(letter),
  }));
}

/** A word that may come to mind. It does if its delay is under 1, and it has a shorter one on a board with its topic. */
export interface Thought {
  readonly word: Known;
  readonly delay: number;
  readonly delayOnTopic: number;
}

/** A word's odds fall with its rank, and rise steeply as the board fills. */
export function recall({ length, shown }: Board, fitting: readonly Known[], random: Random): Thought[] {
  if (shown === 0) return [];
  const filled = shown / (length - shown);
  const cue = EVEN_RANK * filled * filled;
  const thoughts = [];
  for (const word of fitting) {
    const chance = random() / cue;
    const delayOnTopic = chance * (cue + word.rank / TOPIC_PULL);
    if (delayOnTopic < 1) thoughts.push({ word, delay: chance * (cue + word.rank), delayOnTopic });
  }
  return thoughts;
}

/** The first few to come to mind. A topic rules no word out, since a player cannot know how we filed each one. */
export function wordsInMind(thoughts: readonly Thought[], topic: string | null): { word: Known }[] {
  const recalled = [];
  for (const thought of thoughts) {
    const delay = thought.word.topic === topic ? thought.delayOnTopic : thought.delay;
    if (delay < 1) recalled.push({ word: thought.word, delay });
  }
  if (recalled.length <= WORDS_IN_MIND) return recalled;
  return recalled.sort((a, b) => a.delay - b.delay).slice(0, WORDS_IN_MIND);
}

/** The letter in the most words that are in mind. Habit settles a tie, and chooses alone when no word comes. */
export function chooseLetter(board: Board, inMind: readonly { word: Known }[], habits: Habits, random: Random): number {
  const vowelLiking = board.vowels < VOWEL_HUNT.share * board.length ? VOWEL_HUNT.liking : 1;
  let [best, mostVotes, mostAppeal] = [0, 0, -1];
  for (let code = 0; code < habits.length; code++) {
    const habit = habits[code];
    if (!habit || holds(board.tried, code)) continue;
    let votes = 0;
    for (const { word } of inMind) if (holds(word.letters, code)) votes++;
    if (votes < mostVotes) continue;
    const appeal = habit.commonness * (habit.isVowel ? vowelLiking : 1) * (1 + WHIM * random());
    if (votes === mostVotes && appeal <= mostAppeal) continue;
    best = code;
    mostVotes = votes;
    mostAppeal = appeal;
  }
  return best;
}

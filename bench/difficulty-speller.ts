// The guesser that checks the difficulties. Unlike the person who measures them, it thinks of no word, knows nothing of
// rarity and has no liking for vowels: it knows only which letters stand between which.
import type { Random } from '../src/rules/random.js';
import { DEFAULT_STRIKES } from '../src/rules/modes.js';

/** A letter is drawn in proportion to this power of its score, so a likely one is favoured but not certain. */
const CONFIDENCE = 4;
/** Added to every count, so that no letter is ever ruled out. */
const SMOOTHING = 0.1;

export class Speller {
  private readonly edge: number;
  private readonly blank: number;
  /** How often each letter stands between two neighbours, either of which may be the word's edge or a blank. */
  private readonly counts: Float64Array;

  constructor(
    private readonly letters: string,
    words: readonly string[],
  ) {
    [this.edge, this.blank] = [letters.length, letters.length + 1];
    this.counts = new Float64Array(this.rowOf(this.blank + 1, 0)).fill(SMOOTHING);
    const count = (slot: number) => (this.counts[slot] = (this.counts[slot] ?? 0) + 1);
    for (const word of words) {
      this.encode(word).forEach((code, place, codes) => {
        const [left, right] = [codes[place - 1], codes[place + 1]];
        // An edge is always seen, so it is never counted as a blank.
        for (const before of left === undefined ? [this.edge] : [left, this.blank]) {
          for (const after of right === undefined ? [this.edge] : [right, this.blank]) {
            count(this.rowOf(before, after) + code);
          }
        }
      });
    }
  }

  /** Plays one game of a folded word. */
  wins(word: string, random: Random): boolean {
    const secret = this.encode(word);
    let untried = this.encode(this.letters);
    for (let strikes = 0; strikes < DEFAULT_STRIKES;) {
      const board = secret.map((code) => (untried.includes(code) ? this.blank : code));
      if (!board.includes(this.blank)) return true;
      const guess = this.choose(board, untried, random);
      untried = untried.filter((code) => code !== guess);
      if (!secret.includes(guess)) strikes++;
    }
    return false;
  }

  /** A letter's score is the number of blanks that it is expected to fill. */
  private choose(board: readonly number[], untried: readonly number[], random: Random): number {
    const blanks = board.flatMap((shown, place) => {
      if (shown !== this.blank) return [];
      const row = this.rowOf(board[place - 1] ?? this.edge, board[place + 1] ?? this.edge);
      return { row, total: untried.reduce((sum, code) => sum + (this.counts[row + code] ?? 0), 0) };
    });
    const weights = untried.map(
      (code) => blanks.reduce((sum, { row, total }) => sum + (this.counts[row + code] ?? 0) / total, 0) ** CONFIDENCE,
    );
    let rest = random() * weights.reduce((sum, weight) => sum + weight, 0);
    return untried.at(weights.findIndex((weight) => (rest -= weight) < 0)) ?? 0;
  }

  private rowOf(left: number, right: number): number {
    return (left * (this.blank + 1) + right) * this.letters.length;
  }

  private encode(word: string): number[] {
    return word.split('').map((letter) => this.letters.indexOf(letter));
  }
}

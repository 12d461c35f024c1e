import type { Steps } from '../slices.js';
import type { Family } from './dictionary.js';
import { codeOf, EDGE } from './position.js';

export const LONGEST_NGRAM = 6;
/** The n-gram of no letters. It is never an extension, so it also marks the end of a list of them. */
export const EMPTY = 0;

const CAPACITY = 400_000;

/** How much of an n-gram's count is set aside for letters never seen there, by the n-gram's length. */
const DISCOUNTS = [0, 0, 0.1, 0.4, 0.7, 0.8, 0.7];
const DISCOUNT_GROWTH = 0.3;

/**
 * Every sequence of up to six letters in the dictionary, as a trie, with Kneser-Ney estimates of what follows each.
 * An n-gram is a number that indexes the arrays.
 */
export class Ngrams {
  readonly lastLetter = new Uint8Array(CAPACITY);
  readonly length = new Uint8Array(CAPACITY);
  /** The n-gram without its first letter. */
  readonly shorter = new Int32Array(CAPACITY);
  /** The n-grams that are one letter longer form a linked list. */
  readonly firstExtension = new Int32Array(CAPACITY);
  readonly nextExtension = new Int32Array(CAPACITY);
  /** The chance of the n-gram's last letter after the others; while learning, its count. */
  readonly chance = new Float32Array(CAPACITY);
  /** The chance that is left over after the n-gram's extensions, and goes to the shorter n-gram. */
  readonly leftOver = new Float32Array(CAPACITY);
  size = 1;
  readonly start = this.extend(EMPTY, EDGE);

  static *learn(families: Iterable<Family>, letterCount: number): Steps<Ngrams> {
    const ngrams = new Ngrams();
    for (const family of families) {
      ngrams.count(family);
      yield;
    }
    // A letter that no word holds must still be possible.
    for (let code = 0; code < letterCount; code++) {
      const letter = ngrams.extend(EMPTY, code);
      ngrams.chance[letter] ||= 1;
    }
    for (let ngram = EMPTY; ngram < ngrams.size; ngram++) {
      ngrams.estimateAfter(ngram);
      if (ngram % 1024 === 0) yield;
    }
    return ngrams;
  }

  /** A family counts once for each n-gram: ten forms of one verb say no more about new words than one does. */
  private count(family: Family): void {
    const seen = new Set<number>();
    for (const { word } of family) {
      let ngram = this.start;
      for (let place = 0; place <= word.length; place++) {
        if (this.length[ngram] === LONGEST_NGRAM) ngram = this.shorter[ngram] ?? EMPTY;
        ngram = this.extend(ngram, place < word.length ? codeOf(word, place) : EDGE);
        seen.add(ngram);
      }
    }
    for (const ngram of seen) this.addOne(ngram);
  }

  private extend(ngram: number, letter: number): number {
    for (let next = this.firstExtension[ngram]; next; next = this.nextExtension[next]) {
      if (this.lastLetter[next] === letter) return next;
    }
    const shorter = ngram === EMPTY ? EMPTY : this.extend(this.shorter[ngram] ?? EMPTY, letter);
    if (this.size === CAPACITY) throw new RangeError('The dictionary has outgrown the letter model: raise CAPACITY');
    const added = this.size++;
    this.lastLetter[added] = letter;
    this.length[added] = (this.length[ngram] ?? 0) + 1;
    this.shorter[added] = shorter;
    this.nextExtension[added] = this.firstExtension[ngram] ?? EMPTY;
    this.firstExtension[ngram] = added;
    // A shorter n-gram is consulted when the longer one is new, so it counts the different n-grams that end with it.
    this.addOne(shorter);
    return added;
  }

  private addOne(ngram: number): void {
    this.chance[ngram] = (this.chance[ngram] ?? 0) + 1;
  }

  private estimateAfter(ngram: number): void {
    let total = 0;
    for (let next = this.firstExtension[ngram]; next; next = this.nextExtension[next]) total += this.chance[next] ?? 0;
    let leftOver = 1;
    for (let next = this.firstExtension[ngram]; next; next = this.nextExtension[next]) {
      const count = this.chance[next] ?? 0;
      const chance = (count - (DISCOUNTS[this.length[next] ?? 0] ?? 0) * count ** DISCOUNT_GROWTH) / total;
      this.chance[next] = chance;
      leftOver -= chance;
    }
    this.leftOver[ngram] = leftOver;
  }
}

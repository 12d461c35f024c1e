import type { Steps } from '../slices.js';
import { codeOf, encode, has, HIDDEN, type LetterSet, MOST_LETTERS, type Pattern } from './position.js';

/** A lemma with its inflections and derivatives. A word's weight says how likely people are to choose it. */
export type Family = readonly { readonly word: string; readonly weight: number }[];

/** One family a line, as in `otter:60 otters:35`. Lines are parsed as they are asked for, and can be read again. */
export function parseFamilies(text: string): Iterable<Family> {
  return {
    *[Symbol.iterator]() {
      for (const [line] of text.matchAll(/^[^#\n].*/gm)) {
        yield line.split(' ').map((entry) => {
          const colon = entry.indexOf(':');
          return { word: entry.slice(0, colon), weight: Number(entry.slice(colon + 1)) };
        });
      }
    },
  };
}

/** The families in the solver's own writing, which all that follows takes. */
export function encoded(families: Iterable<Family>, letters: string): Iterable<Family> {
  return {
    *[Symbol.iterator]() {
      for (const family of families) yield family.map(({ word, weight }) => ({ word: encode(word, letters), weight }));
    },
  };
}

export interface Dictionary {
  /** The words of one length, of which there may be none. */
  ofLength(length: number): WordTable;
  /** 0 for a word that it lacks. */
  readonly weightOf: (word: string) => number;
  readonly totalWeight: number;
}

export function* buildDictionary(families: Iterable<Family>): Steps<Dictionary> {
  const counts = new Map<number, number>();
  let totalWeight = 0;
  for (const family of families) {
    for (const { word, weight } of family) {
      counts.set(word.length, (counts.get(word.length) ?? 0) + 1);
      totalWeight += weight;
    }
    yield;
  }

  const tables = new Map(Array.from(counts, ([length, count]) => [length, new WordTable(length, count)]));
  for (const family of families) {
    for (const { word, weight } of family) tables.get(word.length)?.add(word, weight);
    yield;
  }

  const ofLength = (length: number): WordTable => tables.get(length) ?? new WordTable(length, 0);
  const weightOf = (word: string): number => {
    const id = ofLength(word.length).find(word);
    return id === undefined ? 0 : ofLength(word.length).weightOf(id);
  };
  return { ofLength, weightOf, totalWeight };
}

/** The places at which a guess shows its letter, one bit for each. */
type Places = number;
export const MISS: Places = 0;

/** Weighted words of one length, known by id. They are packed into arrays, which take a fraction of the memory. */
export class WordTable {
  private readonly spellings: Uint8Array;
  private readonly letterSets: Int32Array;
  private readonly weights: Float64Array;
  /** A hash table of ids, never more than half full, with -1 in the free slots. */
  private readonly index: Int32Array;
  private size = 0;

  constructor(
    private readonly length: number,
    capacity: number,
  ) {
    this.spellings = new Uint8Array(capacity * length);
    this.letterSets = new Int32Array(capacity);
    this.weights = new Float64Array(capacity);
    this.index = new Int32Array(2 * capacity + 1).fill(-1);
  }

  add(word: string, weight: number): number {
    const id = this.size++;
    for (let place = 0; place < this.length; place++) {
      const code = codeOf(word, place);
      this.spellings[id * this.length + place] = code;
      this.letterSets[id] = (this.letterSets[id] ?? 0) | (1 << code);
    }
    this.weights[id] = weight;
    this.index[this.slotOf(word)] = id;
    return id;
  }

  find(word: string): number | undefined {
    const id = word.length === this.length ? this.index[this.slotOf(word)] : undefined;
    return id === -1 ? undefined : id;
  }

  fitting(pattern: Pattern): number[] {
    const wrong = pattern.wrongWords.map((word) => this.find(word));
    const ids = [];
    for (let id = 0; id < this.size; id++) if (this.fits(id, pattern) && !wrong.includes(id)) ids.push(id);
    return ids;
  }

  weightOf(id: number): number {
    return this.weights[id] ?? 0;
  }

  weigh(ids: readonly number[]): number {
    return ids.reduce((sum, id) => sum + this.weightOf(id), 0);
  }

  heaviest(ids: readonly number[], count: number): readonly number[] {
    if (ids.length <= count) return ids;
    return ids.toSorted((a, b) => this.weightOf(b) - this.weightOf(a)).slice(0, count);
  }

  /** For each of these letters, the weight of the words that hold it. */
  tally(ids: readonly number[], letters: LetterSet): number[] {
    const weights = new Array<number>(MOST_LETTERS).fill(0);
    for (const id of ids) {
      const weight = this.weightOf(id);
      for (let rest = (this.letterSets[id] ?? 0) & letters; rest !== 0; rest &= rest - 1) {
        const code = 31 - Math.clz32(rest & -rest);
        weights[code] = (weights[code] ?? 0) + weight;
      }
    }
    return weights;
  }

  /** Groups the words by what guessing this letter would show. */
  split(ids: readonly number[], code: number): Map<Places, number[]> {
    const groups = new Map<Places, number[]>();
    for (const id of ids) {
      const places = this.placesOf(id, code);
      const group = groups.get(places);
      if (group) group.push(id);
      else groups.set(places, [id]);
    }
    return groups;
  }

  private placesOf(id: number, code: number): Places {
    if (!has(this.letterSets[id] ?? 0, code)) return MISS;
    let places = 0;
    for (let place = 0; place < this.length; place++) if (this.codeAt(id, place) === code) places |= 1 << place;
    return places;
  }

  private fits(id: number, { shown, untried }: Pattern): boolean {
    for (let place = 0; place < this.length; place++) {
      const code = this.codeAt(id, place);
      if (shown[place] === HIDDEN ? !has(untried, code) : shown[place] !== code) return false;
    }
    return true;
  }

  /** The slot of the index that holds the word, or else the free one in which it belongs. */
  private slotOf(word: string): number {
    let hash = 0;
    for (let place = 0; place < this.length; place++) hash = Math.imul(hash ^ word.charCodeAt(place), 0x01000193);
    for (let slot = (hash >>> 1) % this.index.length; ; slot = (slot + 1) % this.index.length) {
      const id = this.index[slot] ?? -1;
      if (id === -1 || this.spells(id, word)) return slot;
    }
  }

  private spells(id: number, word: string): boolean {
    for (let place = 0; place < this.length; place++) if (this.codeAt(id, place) !== codeOf(word, place)) return false;
    return true;
  }

  private codeAt(id: number, place: number): number {
    return this.spellings[id * this.length + place] ?? 0;
  }
}

import type { Family } from './families.js';
import { codeOf } from './position.js';
import type { Steps } from '../rules/steps.js';

/** Stands before and after every word, as a twenty-seventh letter. */
export const EDGE = 26;
export const LONGEST_RUN = 6;
/** The run of no letters. It extends nothing, so it also ends a list of extensions. */
export const EMPTY = 0;

const CAPACITY = 400_000;

/** How much of a run's count is set aside for letters never seen there, by the run's length. */
const DISCOUNTS = [0, 0, 0.1, 0.4, 0.7, 0.8, 0.7];
const DISCOUNT_GROWTH = 0.3;

/**
 * Every run of up to six letters in the dictionary, as a trie, with Kneser-Ney estimates of what follows each. A run is
 * a number that indexes the arrays.
 */
export class Runs {
  readonly lastLetter = new Uint8Array(CAPACITY);
  readonly length = new Uint8Array(CAPACITY);
  /** The run without its first letter. */
  readonly shorter = new Int32Array(CAPACITY);
  /** The runs that are one letter longer form a linked list. */
  readonly firstExtension = new Int32Array(CAPACITY);
  readonly nextExtension = new Int32Array(CAPACITY);
  /** The chance of the run's last letter after the others; while learning, its count. */
  readonly chance = new Float32Array(CAPACITY);
  /** The chance that is left over after the run's extensions, and goes to the shorter run. */
  readonly leftOver = new Float32Array(CAPACITY);
  size = 1;
  readonly start = this.extend(EMPTY, EDGE);

  static *learn(families: Iterable<Family>): Steps<Runs> {
    const runs = new Runs();
    for (const family of families) {
      runs.count(family);
      yield;
    }
    for (let run = EMPTY; run < runs.size; run++) {
      runs.estimateAfter(run);
      if (run % 1024 === 0) yield;
    }
    return runs;
  }

  /** A family counts once for each run: ten forms of one verb say no more about new words than one does. */
  private count(family: Family): void {
    const seen = new Set<number>();
    for (const { word } of family) {
      let run = this.start;
      for (let place = 0; place <= word.length; place++) {
        if (this.length[run] === LONGEST_RUN) run = this.shorter[run] ?? EMPTY;
        run = this.extend(run, place < word.length ? codeOf(word, place) : EDGE);
        seen.add(run);
      }
    }
    for (const run of seen) this.addOne(run);
  }

  private extend(run: number, letter: number): number {
    for (let next = this.firstExtension[run]; next; next = this.nextExtension[next]) {
      if (this.lastLetter[next] === letter) return next;
    }
    const shorter = run === EMPTY ? EMPTY : this.extend(this.shorter[run] ?? EMPTY, letter);
    if (this.size === CAPACITY) throw new RangeError('The dictionary has outgrown the letter model: raise CAPACITY');
    const added = this.size++;
    this.lastLetter[added] = letter;
    this.length[added] = (this.length[run] ?? 0) + 1;
    this.shorter[added] = shorter;
    this.nextExtension[added] = this.firstExtension[run] ?? EMPTY;
    this.firstExtension[run] = added;
    // A shorter run is consulted when the longer one is new, so it counts the different runs that end with it.
    this.addOne(shorter);
    return added;
  }

  private addOne(run: number): void {
    this.chance[run] = (this.chance[run] ?? 0) + 1;
  }

  private estimateAfter(run: number): void {
    let total = 0;
    for (let next = this.firstExtension[run]; next; next = this.nextExtension[next]) total += this.chance[next] ?? 0;
    let leftOver = 1;
    for (let next = this.firstExtension[run]; next; next = this.nextExtension[next]) {
      const count = this.chance[next] ?? 0;
      const chance = (count - (DISCOUNTS[this.length[next] ?? 0] ?? 0) * count ** DISCOUNT_GROWTH) / total;
      this.chance[next] = chance;
      leftOver -= chance;
    }
    this.leftOver[run] = leftOver;
  }
}

import { LETTERS } from '../rules/letters.js';
import { Lattice } from './lattice.js';
import { type Board, has, HIDDEN, type LetterSet } from './position.js';
import { EDGE, EMPTY, LONGEST_RUN, type Runs } from './runs.js';
import type { Work } from './slices.js';

export const M = { DRAWS: 1000, FAINT: 3e-4 };

const NO_NODE = 0;

/** The lattice's nodes at one place in the word: one for each run that the letters so far may end with. */
class Column {
  readonly runsByLength: readonly number[][] = Array.from({ length: LONGEST_RUN + 1 }, () => []);
  private readonly nodes: Int32Array;

  constructor(
    private readonly runs: Runs,
    private readonly lattice: Lattice,
  ) {
    this.nodes = new Int32Array(runs.size);
  }

  nodeOf(run: number): number {
    const known = this.nodes[run];
    if (known) return known;
    this.runsByLength[this.runs.length[run] ?? 0]?.push(run);
    return (this.nodes[run] = this.lattice.addNode());
  }

  mass(): number {
    let mass = 0;
    for (const runs of this.runsByLength) for (const run of runs) mass += this.lattice.massOf(this.nodeOf(run));
    return mass;
  }

  clear(): void {
    for (const runs of this.runsByLength) {
      for (const run of runs) this.nodes[run] = NO_NODE;
      runs.length = 0;
    }
  }
}

/**
 * Spells words that look like English. At each place it either extends the run of letters that it remembers, or forgets
 * the run's first letter and tries again. It reuses its arrays, so it can work on only one board at a time.
 */
export class LetterModel {
  private readonly lattice = new Lattice();
  private here: Column;
  private next: Column;

  constructor(private readonly runs: Runs) {
    this.here = new Column(runs, this.lattice);
    this.next = new Column(runs, this.lattice);
  }

  /** A fair sample of the spellings that fit the board. Their weights add up to the chance of spelling any that fits. */
  *imagine({ shown, untried }: Board): Work<Map<string, number>> {
    const { lattice } = this;
    this.here.clear();
    lattice.link(lattice.restart(), this.here.nodeOf(this.runs.start), 1, '');
    for (const code of [...shown, EDGE]) {
      this.advance(code === HIDDEN ? untried : 1 << code);
      yield;
    }

    const end = lattice.addNode();
    for (const run of this.here.runsByLength.flat()) lattice.link(this.here.nodeOf(run), end, 1, '');
    const spellings = lattice.draw(end, M.DRAWS);
    for (const [word, draws] of spellings) spellings.set(word, (lattice.massOf(end) * draws) / M.DRAWS);
    return spellings;
  }

  /** Moves on by one place, which holds one of the allowed letters. */
  private advance(allowed: LetterSet): void {
    const { lattice, runs, here, next } = this;
    const faint = here.mass() * M.FAINT;
    next.clear();
    // Longest first, so that a run has all that longer ones leave it before it is extended.
    for (const sameLength of here.runsByLength.toReversed()) {
      for (const run of sameLength) {
        const node = here.nodeOf(run);
        const worthExtending = run === EMPTY || lattice.massOf(node) >= faint;
        if (worthExtending) this.extend(run, allowed);
        if (run === EMPTY) continue;
        const share = worthExtending ? (runs.leftOver[run] ?? 1) : 1;
        lattice.link(node, here.nodeOf(runs.shorter[run] ?? EMPTY), share, '');
      }
    }
    [this.here, this.next] = [next, here];
  }

  private extend(run: number, allowed: LetterSet): void {
    const { runs } = this;
    const node = this.here.nodeOf(run);
    for (let longer = runs.firstExtension[run]; longer; longer = runs.nextExtension[longer]) {
      const code = runs.lastLetter[longer] ?? EDGE;
      if (!has(allowed, code)) continue;
      this.lattice.link(node, this.next.nodeOf(longer), runs.chance[longer] ?? 0, LETTERS.charAt(code));
    }
  }
}

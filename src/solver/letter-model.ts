import { Lattice, NONE } from './lattice.js';
import { type Board, has, HIDDEN, type LetterSet } from './position.js';
import { EDGE, EMPTY, LONGEST_RUN, type Runs } from './runs.js';
import type { Work } from './slices.js';

const DRAWS = 1500;
/** The most ways of filling a hidden place that are followed. Long words share out fewer, to bound the lattice. */
const MOST_WAYS = 4000;
const WAYS_IN_A_WORD = 32_000;
/** Over twice what the emptiest boards need. */
const LATTICE_CAPACITY = 200_000;
/** A run with less than this share of one way's mass is not worth remembering. */
const FAINT = 0.4;

/** The lattice's nodes at one place in the word: one for each run that the letters so far may end with. */
class Column {
  readonly longestFirst: readonly number[][] = Array.from({ length: LONGEST_RUN + 1 }, () => []);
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
    this.longestFirst[LONGEST_RUN - (this.runs.length[run] ?? 0)]?.push(run);
    return (this.nodes[run] = this.lattice.addNode());
  }

  mass(): number {
    let mass = 0;
    for (const runs of this.longestFirst) for (const run of runs) mass += this.lattice.massOf(this.nodeOf(run));
    return mass;
  }

  clear(): void {
    for (const runs of this.longestFirst) {
      for (const run of runs) this.nodes[run] = NONE;
      runs.length = 0;
    }
  }
}

/**
 * Spells words that look like English. At each place it either extends the run of letters that it remembers, or forgets
 * the run's first letter and tries again. It reuses its arrays, so it can work on only one board at a time.
 */
export class LetterModel {
  private readonly lattice = new Lattice(LATTICE_CAPACITY);
  private here: Column;
  private next: Column;
  private pool = 0;

  constructor(private readonly runs: Runs) {
    this.here = new Column(runs, this.lattice);
    this.next = new Column(runs, this.lattice);
  }

  /** A fair sample of the spellings that fit the board. Their weights add up to the chance of spelling any that fits. */
  *imagine({ shown, untried }: Board): Work<Map<string, number>> {
    const { lattice } = this;
    lattice.clear();
    this.here.clear();
    lattice.link(lattice.addNode(1), this.here.nodeOf(this.runs.start), 1);

    const ways = Math.min(MOST_WAYS, WAYS_IN_A_WORD / shown.length);
    for (const code of [...shown, EDGE]) {
      if (code === HIDDEN) this.advance(untried, this.here.mass() / ways);
      else this.advance(1 << code, 0);
      yield;
    }

    const end = lattice.addNode();
    for (const run of this.here.longestFirst.flat()) {
      const node = this.here.nodeOf(run);
      lattice.link(node, end, lattice.massOf(node));
    }
    const spellings = lattice.draw(end, DRAWS);
    for (const [word, draws] of spellings) spellings.set(word, (lattice.massOf(end) * draws) / DRAWS);
    return spellings;
  }

  /** Moves on by one place, which holds one of the allowed letters, in flows no smaller than `least`. */
  private advance(allowed: LetterSet, least: number): void {
    const { lattice, runs, here, next } = this;
    next.clear();
    this.pool = 0;
    // Longest first, so that a run has all that longer ones leave to it before it is extended.
    for (const sameLength of here.longestFirst) {
      for (const run of sameLength) {
        if (run === EMPTY) continue;
        const node = here.nodeOf(run);
        const mass = lattice.massOf(node);
        const faint = mass < least * FAINT;
        if (!faint) this.extend(run, allowed, least);
        lattice.link(node, here.nodeOf(runs.shorter[run] ?? EMPTY), faint ? mass : mass * (runs.leftOver[run] ?? 1));
      }
    }
    // Any letter may follow the empty run, however faintly, so no board is a dead end.
    this.extend(EMPTY, allowed, 0);
    [this.here, this.next] = [next, here];
  }

  private extend(run: number, allowed: LetterSet, least: number): void {
    const { lattice, runs } = this;
    const node = this.here.nodeOf(run);
    const mass = lattice.massOf(node);
    for (let longer = runs.firstExtension[run]; longer; longer = runs.nextExtension[longer]) {
      const code = runs.lastLetter[longer] ?? EDGE;
      if (!has(allowed, code)) continue;
      const flow = this.pooled(mass * (runs.chance[longer] ?? 0), least);
      if (flow > 0) lattice.link(node, this.next.nodeOf(longer), flow, code);
    }
  }

  /** Small flows go into a pool, and the one that fills it takes it all: fair on average, and far fewer links. */
  private pooled(flow: number, least: number): number {
    if (flow >= least) return flow;
    this.pool += flow;
    if (this.pool < least) return 0;
    this.pool -= least;
    return least;
  }
}

import { Lattice, NONE } from './lattice.js';
import { type Board, has, HIDDEN, type LetterSet } from './position.js';
import { EDGE, EMPTY, LONGEST_RUN, type Runs } from './runs.js';
import type { Steps } from '../rules/steps.js';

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
  private readonly nodeOfRun: Int32Array;
  private readonly runOfNode = new Int32Array(LATTICE_CAPACITY);

  constructor(
    private readonly runs: Runs,
    private readonly lattice: Lattice,
  ) {
    this.nodeOfRun = new Int32Array(runs.size);
  }

  nodeOf(run: number): number {
    const known = this.nodeOfRun[run];
    if (known) return known;
    const node = this.lattice.addNode();
    this.nodeOfRun[run] = node;
    this.runOfNode[node] = run;
    this.longestFirst[LONGEST_RUN - (this.runs.length[run] ?? 0)]?.push(node);
    return node;
  }

  runOf(node: number): number {
    return this.runOfNode[node] ?? EMPTY;
  }

  mass(): number {
    let mass = 0;
    for (const nodes of this.longestFirst) for (const node of nodes) mass += this.lattice.massOf(node);
    return mass;
  }

  /** Gives up its nodes, to make room for those of the next place. */
  drain(): number[] {
    const nodes = new Array<number>().concat(...this.longestFirst);
    for (const node of nodes) this.nodeOfRun[this.runOf(node)] = NONE;
    for (const sameLength of this.longestFirst) sameLength.length = 0;
    return nodes;
  }
}

/**
 * Spells words that look like English. At each place it either extends the run of letters that it remembers, or forgets
 * the run's first letter and tries again. It reuses its arrays, so it can work on only one board at a time.
 */
export class LetterModel {
  private readonly lattice = new Lattice(LATTICE_CAPACITY);
  private readonly column: Column;
  private pool = 0;

  constructor(private readonly runs: Runs) {
    this.column = new Column(runs, this.lattice);
  }

  /** A fair sample of the spellings that fit the board. Their weights add up to the chance that any is spelt. */
  *imagine({ shown, untried }: Board): Steps<Map<string, number>> {
    const { lattice, column } = this;
    column.drain();
    lattice.clear();
    lattice.link(lattice.addNode(1), column.nodeOf(this.runs.start), 1);

    const ways = Math.min(MOST_WAYS, WAYS_IN_A_WORD / shown.length);
    for (const code of [...shown, EDGE]) {
      yield;
      const least = code === HIDDEN ? column.mass() / ways : 0;
      this.forget(least);
      this.advance(code === HIDDEN ? untried : 1 << code, least);
    }

    const end = lattice.addNode();
    for (const node of column.drain()) lattice.link(node, end, lattice.massOf(node));
    const spellings = yield* lattice.draw(end, DRAWS);
    for (const [word, draws] of spellings) spellings.set(word, (lattice.massOf(end) * draws) / DRAWS);
    return spellings;
  }

  /** Longest first, each run leaves part of its mass to the shorter run. A faint one leaves it all. */
  private forget(least: number): void {
    const { lattice, runs, column } = this;
    for (const sameLength of column.longestFirst) {
      for (const node of sameLength) {
        const run = column.runOf(node);
        if (run === EMPTY) continue;
        const mass = lattice.massOf(node);
        const share = mass < least * FAINT ? 1 : (runs.leftOver[run] ?? 1);
        lattice.link(node, column.nodeOf(runs.shorter[run] ?? EMPTY), mass * share);
      }
    }
  }

  /** Moves on by one place, which holds one of the allowed letters, in flows no smaller than `least`. */
  private advance(allowed: LetterSet, least: number): void {
    this.pool = 0;
    for (const node of this.column.drain()) {
      // Any letter may follow the empty run, however faintly, so no board is a dead end.
      if (this.column.runOf(node) === EMPTY) this.extend(node, allowed, 0);
      else if (this.lattice.massOf(node) >= least * FAINT) this.extend(node, allowed, least);
    }
  }

  private extend(node: number, allowed: LetterSet, least: number): void {
    const { lattice, runs, column } = this;
    const mass = lattice.massOf(node);
    for (let longer = runs.firstExtension[column.runOf(node)]; longer; longer = runs.nextExtension[longer]) {
      const code = runs.lastLetter[longer] ?? EDGE;
      if (!has(allowed, code)) continue;
      const flow = this.pooled(mass * (runs.chance[longer] ?? 0), least);
      if (flow > 0) lattice.link(node, column.nodeOf(longer), flow, code);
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

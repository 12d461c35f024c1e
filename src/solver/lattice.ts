import { LETTERS } from '../rules/letters.js';
import { type Random, seeded } from '../rules/random.js';
import type { Work } from './slices.js';

/** No node or link has this number. */
export const NONE = 0;

/**
 * Many spellings at once, as the paths through a graph from one origin. A node's mass is the chance of all the paths
 * that reach it. Nodes and links are numbers that index arrays, which are kept from one use to the next.
 */
export class Lattice {
  private readonly masses: Float64Array;
  /** The links into a node form a linked list. */
  private readonly firstLinks: Int32Array;
  private lastNode = NONE;

  private readonly sources: Int32Array;
  private readonly flows: Float64Array;
  private readonly codes: Int8Array;
  private readonly nextLinks: Int32Array;
  private lastLink = NONE;

  constructor(capacity: number) {
    this.masses = new Float64Array(capacity);
    this.firstLinks = new Int32Array(capacity);
    this.sources = new Int32Array(capacity);
    this.flows = new Float64Array(capacity);
    this.codes = new Int8Array(capacity);
    this.nextLinks = new Int32Array(capacity);
  }

  clear(): void {
    this.lastNode = this.lastLink = NONE;
  }

  addNode(mass = 0): number {
    const node = ++this.lastNode;
    this.masses[node] = mass;
    this.firstLinks[node] = NONE;
    return node;
  }

  massOf(node: number): number {
    return this.masses[node] ?? 0;
  }

  /** Adds to a node's mass from another node, spelling a letter on the way if a letter's code is given. */
  link(source: number, target: number, flow: number, code = -1): void {
    const link = ++this.lastLink;
    if (link === this.flows.length) throw new RangeError('The lattice is full');
    this.sources[link] = source;
    this.flows[link] = flow;
    this.codes[link] = code;
    this.nextLinks[link] = this.firstLinks[target] ?? NONE;
    this.firstLinks[target] = link;
    this.masses[target] = this.massOf(target) + flow;
  }

  /** Draws spellings that end at a node, each by its chance, and gives how often each came up. */
  *draw(end: number, draws: number): Work<Map<string, number>> {
    const drawn = new Map<string, number>();
    if (this.massOf(end) > 0) yield* this.walkBack(end, draws, '', drawn, seeded(0));
    return drawn;
  }

  /** The draws travel together, and part at each node in proportion: quicker and fairer than one walk for each. */
  private *walkBack(
    node: number,
    draws: number,
    ending: string,
    drawn: Map<string, number>,
    random: Random,
  ): Work<void> {
    let link = this.firstLinks[node] ?? NONE;
    if (link === NONE) {
      drawn.set(ending, (drawn.get(ending) ?? 0) + draws);
      if (drawn.size % 32 === 0) yield;
    }

    const drawsPerMass = draws / this.massOf(node);
    let owed = random();
    for (let left = draws; link !== NONE && left > 0; link = this.nextLinks[link] ?? NONE) {
      owed += (this.flows[link] ?? 0) * drawsPerMass;
      if (owed < 1) continue;
      const share = Math.floor(owed);
      owed -= share;
      left -= share;
      const longer = LETTERS.charAt(this.codes[link] ?? -1) + ending;
      yield* this.walkBack(this.sources[link] ?? NONE, share, longer, drawn, random);
    }
  }
}

import { LETTERS } from '../rules/letters.js';
import { seeded } from '../rules/random.js';
import type { Steps } from '../rules/steps.js';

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
  *draw(end: number, draws: number): Steps<Map<string, number>> {
    const drawn = new Map<string, number>();
    const random = seeded(0);
    // The draws walk back together, and part at each node in proportion: quicker and fairer than one walk for each.
    // The parties still to move are a stack of plain values, as an object for each would swell the heap.
    const [nodes, sizes, endings] = [[end], [this.massOf(end) > 0 ? draws : 0], ['']];
    for (let size = sizes.pop(); size; size = sizes.pop()) {
      const node = nodes.pop() ?? NONE;
      const ending = endings.pop() ?? '';
      let owed = random();
      if (this.firstLinks[node] === NONE) {
        drawn.set(ending, (drawn.get(ending) ?? 0) + size);
        if (drawn.size % 32 === 0) yield;
      }

      const bottom = nodes.length;
      const drawsPerMass = size / this.massOf(node);
      for (let link = this.firstLinks[node], left = size; link && left > 0; link = this.nextLinks[link]) {
        owed += (this.flows[link] ?? 0) * drawsPerMass;
        if (owed < 1) continue;
        const share = Math.floor(owed);
        owed -= share;
        left -= share;
        insert(nodes, bottom, this.sources[link] ?? NONE);
        insert(sizes, bottom, share);
        insert(endings, bottom, LETTERS.charAt(this.codes[link] ?? -1) + ending);
      }
    }
    return drawn;
  }
}

/** Puts each party under its elder siblings, so that they move in the order of their links. */
function insert<T>(stack: T[], place: number, item: T): void {
  if (place === stack.length) stack.push(item);
  else stack.splice(place, 0, item);
}

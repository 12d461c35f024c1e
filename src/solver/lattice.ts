import { type Random, seeded } from '../rules/random.js';

const NONE = -1;

/**
 * Many spellings at once, as the paths through a graph from one origin. A node's mass is the chance of all the paths
 * that reach it. Nodes and links are numbers that index arrays, which are kept from one use to the next.
 */
export class Lattice {
  private readonly masses: number[] = [];
  private readonly firstLinks: number[] = [];
  private nodeCount = 0;

  private readonly sources: number[] = [];
  private readonly flows: number[] = [];
  private readonly letters: string[] = [];
  private readonly nextLinks: number[] = [];
  private linkCount = 0;

  /** Empties the lattice and gives its origin. */
  restart(): number {
    this.nodeCount = this.linkCount = 0;
    const origin = this.addNode();
    this.masses[origin] = 1;
    return origin;
  }

  addNode(): number {
    this.masses[this.nodeCount] = 0;
    this.firstLinks[this.nodeCount] = NONE;
    return this.nodeCount++;
  }

  massOf(node: number): number {
    return this.masses[node] ?? 0;
  }

  /** Sends a share of one node's mass to another, spelling a letter or nothing. The source must have all its mass. */
  link(source: number, target: number, share: number, letter: string): void {
    const link = this.linkCount++;
    const flow = this.massOf(source) * share;
    this.sources[link] = source;
    this.flows[link] = flow;
    this.letters[link] = letter;
    this.nextLinks[link] = this.firstLinks[target] ?? NONE;
    this.firstLinks[target] = link;
    this.masses[target] = this.massOf(target) + flow;
  }

  /** Draws spellings that end at a node, each by its chance, and gives how often each came up. */
  draw(end: number, draws: number): Map<string, number> {
    const drawn = new Map<string, number>();
    this.walkBack(end, draws, '', drawn, seeded(0));
    return drawn;
  }

  /** The draws travel together, and part at each node in proportion: quicker and fairer than one walk for each. */
  private walkBack(node: number, draws: number, ending: string, drawn: Map<string, number>, random: Random): void {
    let link = this.firstLinks[node] ?? NONE;
    if (link === NONE) drawn.set(ending, (drawn.get(ending) ?? 0) + draws);

    const drawsPerMass = draws / this.massOf(node);
    let owed = random();
    for (let left = draws; link !== NONE && left > 0; link = this.nextLinks[link] ?? NONE) {
      owed += (this.flows[link] ?? 0) * drawsPerMass;
      if (owed < 1) continue;
      const share = Math.floor(owed);
      owed -= share;
      left -= share;
      this.walkBack(this.sources[link] ?? NONE, share, (this.letters[link] ?? '') + ending, drawn, random);
    }
  }
}

// The seam between rounds and whatever stands above them. Rounds call a dealer, and never know which one it is.
import type { Deal, Frame } from '../rules/deal.js';
import type { Actor } from '../rules/place.js';
import type { Round } from '../rules/round.js';
import type { Write } from '../store/rounds.js';

/** Deals ordinary rounds, each with a `deal` that names it. Each part but the first is for the dealers that need it. */
export interface Dealer {
  /** What it adds to the board of one of its rounds. */
  readonly frameOf: (dealId: string, round: Round) => Frame | Promise<Frame>;
  /** Runs a change to one of its rounds that was asked for `at` that time, in order with its own deadlines. */
  readonly inTurn?: <T>(dealId: string, at: number, change: () => Promise<T>) => Promise<T>;
  /** What it writes in one transaction with the end of one of its rounds. */
  readonly withEnding?: (dealId: string, round: Round) => Promise<Write | undefined>;
  /** Hears of each stored change to one of its rounds, such as its end. True if it has changed the round in turn. */
  readonly onChange?: (dealId: string, round: Round) => Promise<boolean>;
  /** The id of the deal that holds a slot, after whatever was due at that time. */
  readonly holderOf?: (slot: string, at: number) => Promise<string | null>;
  /** When a deal that is only keeping its slot, with nothing in play, lets go of it. Otherwise null. */
  readonly keptUntil?: (dealId: string) => Promise<number | null>;
  /** The id of the deal in which this person has a word to play here, if they have yet to open its board. */
  readonly awaits?: (person: Actor) => Promise<string | null>;
}

export type Dealers = ReadonlyMap<string, Dealer>;

export function dealerOf(dealers: Dealers, { dealer: name }: Deal): Dealer {
  const dealer = dealers.get(name);
  if (!dealer) throw new Error(`No dealer is wired under the name ${name}`);
  return dealer;
}

export const frameOf = (dealers: Dealers, round: Round): Frame | Promise<Frame> =>
  round.deal ? dealerOf(dealers, round.deal).frameOf(round.deal.id, round) : {};

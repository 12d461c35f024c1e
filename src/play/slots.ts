// A slot, such as a channel, holds one game at a time.
import type { Deal } from '../rules/deal.js';
import type { Remark } from '../rules/draw.js';
import { expire, givesWayAt, giveWay } from '../rules/endings.js';
import type { Actor } from '../rules/place.js';
import type { Refusal } from '../rules/refusal.js';
import { type Round, slotOf } from '../rules/round.js';
import { Stale } from '../store/rounds.js';
import { dealerOf } from './dealer.js';
import type { Games } from './games.js';
import { retrying } from './locks.js';
import { keepLanguage } from './place-language.js';
import { byBot, changeRound, roundAt } from './rounds.js';

/** What can hold a slot: a round, or something that deals rounds. */
export type Holder = Round | Deal;

export const isDeal = (holder: Holder): holder is Deal => 'dealer' in holder;

/** Who starts a game. Without an id, it is the bot itself. */
export type Claimant = Pick<Actor, 'placeId' | 'at' | 'hasSettings' | 'bringsLanguage'> & {
  readonly id: string | null;
};

/** A new game, or the one that was in its way. */
export type Started<Game> =
  { readonly begun: Game; readonly remarks?: readonly Remark[] } | { readonly running: Holder };

/** Anything whose time is up is ended first, which may free the slot. */
export async function holderOf(games: Games, slot: string, at: number): Promise<Holder | null> {
  const { rounds } = games.store;
  const round = await rounds.inSlot(slot);
  if (round) {
    if (!expire(round, at)) return round;
    await roundAt(games, round.id, at);
    return rounds.inSlot(slot);
  }
  for (const [dealer, { holderOf }] of games.dealers) {
    const id = await holderOf?.(slot, at);
    if (id) return { dealer, id };
  }
  return null;
}

/** When a holder will give up its slot without ending. No waiter is woken then. Null if only its end frees the slot. */
export async function movableAt(games: Games, holder: Holder): Promise<number | null> {
  return isDeal(holder) ? ((await dealerOf(games.dealers, holder).keptUntil?.(holder.id)) ?? null) : givesWayAt(holder);
}

/** Takes a round out of its slot if it has to give way by then. Tells whether it is out. */
export async function makeWay(games: Games, round: Round, at: number): Promise<boolean> {
  const change = await changeRound(games, round, byBot(at), (current) =>
    slotOf(current) && at >= givesWayAt(current) ? giveWay(current, at) : null,
  );
  return !change || !slotOf(change.round);
}

interface Claim {
  readonly slot: string;
  /** The language that was asked for. */
  readonly language: string | null;
  /** Whether it takes the slot from a round that gives way. */
  readonly takesOver?: boolean;
  /** Stores the new game. False if the slot is taken. */
  readonly store: () => Promise<boolean>;
}

/** Stores a new game in its slot. Gives what holds the slot instead, if anything does. */
export async function claim(games: Games, actor: Claimant, wanted: Claim): Promise<Holder | null> {
  const { slot, language, takesOver, store } = wanted;
  const holder = await retrying(async () => {
    if (await games.locks.hold('slot', slot, store)) return null;
    const found = await holderOf(games, slot, actor.at);
    // Whatever held it has just ended.
    if (!found || (takesOver && !isDeal(found) && (await makeWay(games, found, actor.at)))) throw new Stale();
    return found;
  });
  if (holder) return holder;
  games.onPlay(actor.placeId);
  await keepLanguage(games, actor, language);
  return null;
}

/** Whatever is running matters more than why nothing new can start. */
export async function runningOr(games: Games, slot: string | null, at: number, refusal: Refusal) {
  const running = slot && (await holderOf(games, slot, at));
  return running ? { running } : refusal;
}

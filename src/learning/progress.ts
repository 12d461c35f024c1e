// How far a person is with a deck, and what their last sitting came to.
import type { Games } from '../play/games.js';
import { dayAt, timeOn } from '../rules/calendar.js';
import { type Card, type Deck, type Grade, nextKeyOf, streakOn, type Tally } from '../rules/learning.js';
import type { Actor } from '../rules/place.js';

const HARDEST_SHOWN = 5;

export interface Progress extends Omit<Tally, 'nextDay'> {
  readonly deck: Deck;
  readonly streak: number;
  /** When the next word falls due, after today. */
  readonly nextAt: number | null;
  readonly isMidSitting: boolean;
  readonly hardest: readonly Card[];
  /** The person's other decks, each with how many of its words are due. */
  readonly others: readonly { readonly deck: Deck; readonly due: number }[];
}

export async function progressWith(
  { store: { decks, cards } }: Games,
  { id, at }: Actor,
  deck: Deck,
): Promise<Progress> {
  const learner = await decks.learner(id);
  const today = dayAt(at, learner.timeZone);
  const { nextDay, ...tally } = await cards.tally(deck.id, today);
  const others = [];
  for (const other of await decks.of(id))
    if (other.id !== deck.id) others.push({ deck: other, due: await cards.countDue(other.id, today) });
  return {
    ...tally,
    deck,
    others,
    // The course has more words than have been stored so far.
    unmet: deck.source === 'course' ? deck.size - tally.learning - tally.known : tally.unmet,
    streak: streakOn(learner, today),
    nextAt: nextDay === null ? null : timeOn(nextDay, 0, learner.timeZone),
    isMidSitting: nextKeyOf(deck.sitting) !== null,
    hardest: await cards.hardest(deck.id, HARDEST_SHOWN),
  };
}

export interface Played {
  readonly card: Card;
  /** Of its first try. */
  readonly grade: Exclude<Grade, 'skipped'>;
}

/** The words of the deck's latest sitting, in their order. */
export async function playedIn({ store }: Games, { id, sitting }: Deck): Promise<Played[]> {
  const { keys = [], grades = [] } = sitting ?? {};
  const cards = await store.cards.named(id, keys);
  return keys.flatMap((key, turn) => {
    const [card, grade] = [cards.find((one) => one.key === key), grades[turn]];
    return card && grade && grade !== 'skipped' ? { card, grade } : [];
  });
}

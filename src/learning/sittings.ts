// A sitting: about ten words of a deck, dealt one after another. Each round's end is its word's grade.
import type { Dealer } from '../play/dealer.js';
import type { Games } from '../play/games.js';
import { newId } from '../play/start.js';
import { dayAt } from '../rules/calendar.js';
import {
  type Card,
  type Deck,
  gradeOf,
  havingPlayed,
  NEW_LEARNER,
  nextKeyOf,
  type Sitting,
  SITTING_WORDS,
  turnsOf,
  withGrade,
} from '../rules/learning.js';
import type { Actor } from '../rules/place.js';
import { isRefusal, type Refusal } from '../rules/refusal.js';
import type { Round } from '../rules/round.js';
import { cardToAsk, followCourse, ownDeck } from './decks.js';
import { dealLesson, type Student } from './lessons.js';
import { sittingFrame } from './views/frames.js';

export const SITTING_DEALER = 'sitting';

export const sittingDealer = ({ store: { decks, cards } }: Games): Dealer => ({
  frameOf: sittingFrame,

  async withEnding(deckId, round) {
    const deck = await decks.find(deckId);
    const before = deck?.sitting;
    const key = before?.id === round.seriesId && before.grades.length + 1 === round.position && nextKeyOf(before);
    if (!deck || !before || !key) return undefined;
    const [grade, at, learner] = [gradeOf(round), round.touchedAt, await decks.learner(deck.userId)];
    const sitting = withGrade(before, grade);
    if (grade === 'skipped') return decks.withTurn(deck, { sitting, at });

    const [day, card] = [dayAt(at, learner.timeZone), await cards.find(deckId, key)];
    // A second try is not a test of memory, even if midnight has come between the two.
    const isFirstTry = round.position <= before.keys.length && (card?.memory?.lastDay ?? '') < day;
    const memory = card && isFirstTry && (await import('./schedule.js')).remembered(card.memory, grade, day);
    return decks.withTurn(deck, {
      sitting,
      at,
      learner: havingPlayed(learner, day),
      card: memory ? { key, memory } : undefined,
    });
  },
});

/**
 * What to do if the deck's sitting is over. With `stop`, nothing. `begin` starts one with what is due or new, and `more`
 * also takes words that are not due yet, if there are no others.
 */
export type IfOver = 'stop' | 'begin' | 'more';

/** The round to play, or the deck if it has none to give. A course cannot be learnt through its own language. */
export type Next = { readonly round: Round } | { readonly resting: Deck } | { readonly needsOwnLanguage: Deck };

/** The deck that the person used last. If that has nothing left for today, it is one that has words due, if any has. */
export async function deckToResume({ store: { cards, decks } }: Games, { id, at }: Actor): Promise<Deck | null> {
  const [last, ...others] = await decks.of(id);
  if (!last || others.length === 0 || nextKeyOf(last.sitting)) return last ?? null;
  if ((await cards.unmet(last.id, 1)).length > 0) return last;
  const today = dayAt(at, (await decks.learner(id)).timeZone);
  for (const deck of [last, ...others]) if ((await cards.due(deck.id, today, 1)).length > 0) return deck;
  return last;
}

/** Goes on with one of the student's decks. */
export function continueDeck(games: Games, student: Student, deckId: string, ifOver: IfOver): Promise<Next | Refusal> {
  return games.locks.hold('learner', student.id, async () => {
    const stored = await ownDeck(games, student, deckId);
    if (!stored) return { refused: 'deck-gone' };
    const isCourse = stored.source === 'course';
    if (isCourse && stored.language === student.speaks) return { needsOwnLanguage: stored };
    await games.store.decks.change(deckId, { usedAt: student.at });
    const deck = isCourse ? await followCourse(games, student, stored) : stored;
    return isRefusal(deck) ? deck : nextIn(games, student, deck, ifOver);
  });
}

/** Deals the word that the sitting is at. To get to one, it may have to begin a sitting, or skip words that have left. */
async function nextIn(games: Games, student: Student, deck: Deck, ifOver: IfOver): Promise<Next | Refusal> {
  const { decks, jobs } = games.store;
  const [{ sitting }, key] = [deck, nextKeyOf(deck.sitting)];
  if (sitting && key) {
    const card = await cardToAsk(games, deck, key);
    if (card) return { round: await deal(games, student, deck, sitting, card) };
    await jobs.transaction(decks.withTurn(deck, { sitting: withGrade(sitting, 'skipped'), at: student.at }));
  } else {
    const keys = sitting && ifOver === 'stop' ? [] : await keysForSitting(games, student, deck, ifOver);
    if (keys.length === 0) return { resting: deck };
    await decks.beginSitting(deck, { id: newId(student.at), keys, grades: [] });
  }
  // It is read again, as another process may have got there first.
  const changed = await decks.find(deck.id);
  return changed ? nextIn(games, student, changed, ifOver) : { refused: 'deck-gone' };
}

/** New words only fill what room the due ones leave, which is what bounds a day's load. */
async function keysForSitting(games: Games, student: Student, { id }: Deck, ifOver: IfOver): Promise<string[]> {
  const { cards } = games.store;
  const today = dayAt(student.at, await timeZoneOf(games, student));
  const due = await cards.due(id, today, SITTING_WORDS);
  const keys = [...due, ...(await cards.unmet(id, SITTING_WORDS - due.length))];
  return keys.length === 0 && ifOver === 'more' ? cards.ahead(id, today, SITTING_WORDS) : keys;
}

/** Discord tells nobody's time zone. So a learner's days are those of the last place they learnt in that has set one. */
async function timeZoneOf({ store }: Games, { id, placeId }: Student): Promise<string> {
  const [{ timeZone }, learner] = [await store.places.settings(placeId), await store.decks.learner(id)];
  if (timeZone === NEW_LEARNER.timeZone || timeZone === learner.timeZone) return learner.timeZone;
  await store.decks.changeLearner(id, { timeZone });
  return timeZone;
}

const deal = (games: Games, student: Student, deck: Deck, sitting: Sitting, card: Card): Promise<Round> =>
  dealLesson(games, student, {
    mode: 'lesson',
    deal: { dealer: SITTING_DEALER, id: deck.id },
    seriesId: sitting.id,
    position: sitting.grades.length + 1,
    // The second tries are counted in once they begin, so that a miss does not move the goal.
    total: (sitting.grades.length < sitting.keys.length ? sitting.keys : turnsOf(sitting)).length,
    language: deck.language,
    question: card,
    category: null,
    topic: card.topic ?? (deck.name || null),
  });

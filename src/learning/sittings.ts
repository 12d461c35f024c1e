// A sitting: about ten words of a deck, dealt one after another. Each round's end is its word's grade.
import type { Dealer } from '../play/dealer.js';
import type { Games } from '../play/games.js';
import { retrying } from '../play/locks.js';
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
} from '../rules/learning.js';
import type { Round } from '../rules/round.js';
import { Stale } from '../store/rounds.js';
import { followCourse, ownDeck } from './decks.js';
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
    const sitting = { ...before, grades: [...before.grades, grade] };
    if (grade === 'skipped') return decks.withTurn(deck, { sitting, at, learner: null, card: null });

    const [day, card] = [dayAt(at, learner.timeZone), await cards.find(deckId, key)];
    // A second try is not a test of memory, even if midnight has come between the two.
    const isFirstTry = round.position <= before.keys.length && (card?.memory?.lastDay ?? '') < day;
    const memory = card && isFirstTry && (await import('./schedule.js')).remembered(card.memory, grade, day);
    return decks.withTurn(deck, {
      sitting,
      at,
      learner: havingPlayed(learner, day),
      card: memory ? { key, memory } : null,
    });
  },
});

/**
 * What to do if the deck's sitting is over: `stop` there, `begin` one with what is due and new, or, to have `more` in any
 * case, take words that are not due yet if there are no others.
 */
export type IfOver = 'stop' | 'begin' | 'more';

/** The round to play, or the deck if it has none to give. A course cannot be learnt through its own language. */
export type Next = { readonly round: Round } | { readonly resting: Deck } | { readonly needsOwnLanguage: Deck };

/** Goes on with one of the student's decks. Null if it is gone. */
export function goOn(games: Games, student: Student, deckId: string, ifOver: IfOver): Promise<Next | null> {
  return games.locks.hold('learner', student.id, () =>
    retrying(async () => {
      const stored = await ownDeck(games, student, deckId);
      if (!stored) return null;
      const isCourse = stored.source === 'course';
      if (isCourse && stored.language === student.speaks) return { needsOwnLanguage: stored };
      if (ifOver === 'stop' && stored.sitting && !nextKeyOf(stored.sitting)) return { resting: stored };

      await games.store.decks.change(deckId, { usedAt: student.at });
      const deck = isCourse ? await followCourse(games, student, stored) : stored;
      const turn = (await turnOf(games, deck, deck.sitting)) ?? (await beginSitting(games, student, deck, ifOver));
      return turn ? { round: await deal(games, student, deck, turn) } : { resting: deck };
    }),
  );
}

interface Turn {
  readonly sitting: Sitting;
  readonly card: Card;
}

/** Null if the sitting is over, or if the deck has been replaced by one without its next word. */
async function turnOf({ store }: Games, deck: Deck, sitting: Sitting | null): Promise<Turn | null> {
  const key = sitting && nextKeyOf(sitting);
  const card = key ? await store.cards.find(deck.id, key) : null;
  return sitting && card && { sitting, card };
}

/** New words only fill what room the due ones leave, which is what bounds a day's load. Null if there are neither. */
async function beginSitting(games: Games, student: Student, deck: Deck, ifOver: IfOver): Promise<Turn | null> {
  const { cards, decks } = games.store;
  const today = dayAt(student.at, await timeZoneOf(games, student));
  const due = await cards.due(deck.id, today, SITTING_WORDS);
  const keys = [...due, ...(await cards.unmet(deck.id, SITTING_WORDS - due.length))];
  if (keys.length === 0 && ifOver === 'more') keys.push(...(await cards.ahead(deck.id, today, SITTING_WORDS)));
  if (keys.length === 0) return null;
  const sitting = { id: newId(student.at), keys, grades: [] };
  if (!(await decks.beginSitting(deck, sitting))) throw new Stale();
  return turnOf(games, deck, sitting);
}

/** Discord tells nobody's time zone. So a learner's days are those of the last place they learnt in that has set one. */
async function timeZoneOf({ store }: Games, { id, placeId }: Student): Promise<string> {
  const [{ timeZone }, learner] = [await store.places.settings(placeId), await store.decks.learner(id)];
  if (timeZone === NEW_LEARNER.timeZone || timeZone === learner.timeZone) return learner.timeZone;
  await store.decks.changeLearner(id, { timeZone });
  return timeZone;
}

const deal = (games: Games, student: Student, deck: Deck, { sitting, card }: Turn): Promise<Round> =>
  dealLesson(games, student, {
    mode: 'lesson',
    deal: { dealer: SITTING_DEALER, id: deck.id },
    seriesId: sitting.id,
    position: sitting.grades.length + 1,
    // The second tries are counted in once they begin, so that a miss does not move the goal.
    total: (sitting.grades.length < sitting.keys.length ? sitting.keys : turnsOf(sitting)).length,
    language: deck.language,
    question: card,
    // A server's managers see the categories that are played there, and a deck's name is its owner's business.
    category: null,
    topic: card.topic ?? (deck.name || null),
  });

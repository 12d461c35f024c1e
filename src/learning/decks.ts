// Fills a person's decks, within their limits, and empties them.
import { createHash } from 'node:crypto';
import type { Games } from '../play/games.js';
import { newId } from '../play/start.js';
import { entriesOf, openList } from '../play/word-lists.js';
import {
  type Card,
  type Deck,
  DECK_KEPT_MS,
  MAX_DECK_WORDS,
  MAX_DECKS,
  MAX_LEARNER_WORDS,
  type NewCard,
  type Origin,
  SITTING_WORDS,
} from '../rules/learning.js';
import { type Actor, personalPlace } from '../rules/place.js';
import { sample } from '../rules/random.js';
import { isRefusal, type Refusal } from '../rules/refusal.js';
import type { Entry } from '../rules/word.js';
import { filterInSlices } from '../slices.js';
import { ownBlocklist } from '../words/blocklist.js';
import { wholeCourse } from './course.js';
import type { Student } from './lessons.js';

type Listed = Pick<Entry, 'word' | 'spelling' | 'meaning'>;
type Contents = Pick<Deck, 'size' | 'edition'>;

/** A word is asked by its meaning, so one that has none is left out. */
export const cardsFrom = (entries: readonly Listed[]): NewCard[] =>
  entries.flatMap(({ word, spelling, meaning }) =>
    meaning ? { key: word, word, spelling, meaning, article: null, topic: null } : [],
  );

export const deckOrigin = (source: Origin['source'], language: string, name = '', serverId = ''): Origin => ({
  source,
  language,
  name,
  serverId,
});

const isFrom = (origin: Origin) => (deck: Deck) =>
  (['source', 'language', 'name', 'serverId'] as const).every((part) => deck[part] === origin[part]);

export const editionOf = (...texts: string[]): string =>
  createHash('sha256').update(texts.join('\n')).digest('base64url');

export const tooBig = (found: number): Refusal => ({ refused: 'deck-too-big', found, most: MAX_DECK_WORDS });

/** Null if it is somebody else's, or gone. */
export async function ownDeck({ store }: Games, { id }: Actor, deckId: string): Promise<Deck | null> {
  const deck = await store.decks.find(deckId);
  return deck?.userId === id ? deck : null;
}

/** The person's deck from this origin, if they have room for it at this size. It becomes the one that they are at. */
async function openDeck({ store }: Games, { id, at }: Actor, origin: Origin, size: number): Promise<Deck | Refusal> {
  if (size > MAX_DECK_WORDS) return tooBig(size);
  const others = (await store.decks.of(id)).filter((deck) => !isFrom(origin)(deck));
  if (others.length >= MAX_DECKS) return { refused: 'many-decks', most: MAX_DECKS };
  const found = others.reduce((sum, deck) => sum + deck.size, size);
  if (found > MAX_LEARNER_WORDS) return { refused: 'decks-full', found, most: MAX_LEARNER_WORDS };
  return store.decks.open(id, origin, newId(at), at);
}

/** Notes what the deck now holds, unless it was removed while it was being filled. */
async function filled({ store }: Games, deck: Deck, holds: Contents): Promise<Deck | Refusal> {
  return (await store.decks.change(deck.id, holds)) ? { ...deck, ...holds } : { refused: 'deck-gone' };
}

async function replaceCards(games: Games, deck: Deck, cards: readonly NewCard[], holds: Contents) {
  // Until the new words are all in, it has no edition, so a filling that is cut short is done again.
  await games.store.decks.change(deck.id, { edition: '' });
  await games.store.cards.replace(deck.id, cards);
  return filled(games, deck, holds);
}

/** Makes these the words of the deck from this origin, unless it has that edition. For work that holds the lock on the learner. */
export async function fill(
  games: Games,
  actor: Actor,
  origin: Origin,
  cards: readonly NewCard[],
  edition: string,
): Promise<Deck | Refusal> {
  const deck = await openDeck(games, actor, origin, cards.length);
  if (isRefusal(deck) || deck.edition === edition) return deck;
  await games.store.decks.dropSitting(deck.id);
  return replaceCards(games, { ...deck, sitting: null }, cards, { size: cards.length, edition });
}

/** Its cards are stored as the learner gets to them: see `followCourse`. */
export const takeCourse = (games: Games, student: Student, language: string): Promise<Deck | Refusal> =>
  games.locks.hold('learner', student.id, () => openDeck(games, student, deckOrigin('course', language), 0));

/** So many cards of the course are stored at a time. */
const COURSE_STEP = 5 * SITTING_WORDS;

/**
 * Gives a course's deck enough new words for a sitting, with the prompts in the student's language and as they now
 * stand. Most people never get far, and so cost few rows. For work that holds the lock on the learner.
 */
export async function followCourse(games: Games, { speaks }: Student, deck: Deck): Promise<Deck | Refusal> {
  const all = wholeCourse(deck.language)(speaks);
  const needed = (await games.store.cards.countMet(deck.id)) + SITTING_WORDS;
  const cards = all.slice(0, Math.ceil(needed / COURSE_STEP) * COURSE_STEP);
  const edition = editionOf(JSON.stringify(cards), String(all.length));
  return edition === deck.edition ? deck : replaceCards(games, deck, cards, { size: all.length, edition });
}

/** Copies one of the server's lists, or brings the copy up to date. Null if there is no such list. */
export function takeList(games: Games, actor: Actor, typed: string): Promise<Deck | Refusal | null> {
  const { store, locks, random } = games;
  return locks.hold('learner', actor.id, async () => {
    const list = await openList(games, actor.placeId, typed);
    if (!list) return null;
    const settings = await store.places.settings(actor.placeId);
    const origin = deckOrigin('list', list.language, list.name, actor.placeId);
    const edition = editionOf(list.words, ...settings.blockedWords);
    const copy = (await store.decks.of(actor.id)).find(isFrom(origin));
    if (copy?.edition === edition) return openDeck(games, actor, origin, copy.size);

    const blocked = ownBlocklist(settings, list.language);
    const cards = cardsFrom(await filterInSlices(await entriesOf(list), ({ word }) => !blocked.has(word)));
    if (cards.length === 0) return { refused: 'nothing-to-ask' };
    if (cards.length > MAX_DECK_WORDS) return tooBig(cards.length);
    // In the list's own order, a learner would know each word of a class's match beforehand.
    return fill(games, actor, origin, sample(cards, cards.length, random), edition);
  });
}

/** Null if the word has left the deck. A copy of a server's list loses it here, if the server has blocked it since. */
export async function cardToAsk({ store }: Games, deck: Deck, key: string): Promise<Card | null> {
  const card = await store.cards.find(deck.id, key);
  if (!card || deck.source !== 'list') return card;
  if (!ownBlocklist(await store.places.settings(deck.serverId), deck.language).has(card.word)) return card;
  await store.decks.change(deck.id, { edition: '' });
  await store.cards.withdraw(deck.id, key);
  return null;
}

/** Adds words to the person's deck of those that they missed in matches. Gives it, and how many could be kept. */
export function keepMissed(games: Games, actor: Actor, language: string, words: readonly Listed[]) {
  const { store, locks } = games;
  return locks.hold('learner', actor.id, async (): Promise<{ deck: Deck; count: number } | Refusal> => {
    const [origin, cards] = [deckOrigin('missed', language), cardsFrom(words)];
    if (cards.length === 0) return { refused: 'nothing-to-ask' };
    const held = (await store.decks.of(actor.id)).find(isFrom(origin))?.size ?? 0;
    const deck = await openDeck(games, actor, origin, held + cards.length);
    if (isRefusal(deck)) return deck;
    await store.cards.append(deck.id, cards);
    const kept = await filled(games, deck, { size: await store.cards.count(deck.id), edition: '' });
    return isRefusal(kept) ? kept : { deck: kept, count: cards.length };
  });
}

export function resetDeck({ store, locks }: Games, { id, userId }: Deck): Promise<void> {
  return locks.hold('learner', userId, async () => {
    await store.decks.dropSitting(id);
    await store.cards.reset(id);
  });
}

export function removeDeck({ store, locks, now }: Games, { id, userId, source, name }: Deck): Promise<void> {
  return locks.hold('learner', userId, async () => {
    if (source === 'file') await store.uploads.removeSaved(personalPlace(userId), name);
    await store.decks.remove(id, now());
  });
}

/** For a deck that was made by mistake. */
export async function dropIfUnplayed({ store, now }: Games, { id }: Actor, origin: Origin): Promise<void> {
  const deck = (await store.decks.of(id)).find(isFrom(origin));
  if (deck && (await store.cards.countMet(deck.id)) === 0) await store.decks.remove(deck.id, now());
}

/** The job that removes a deck once it has lain unused for long enough. Gives the time at which to look again. */
export async function dropIfUnused({ store, now }: Games, deckId: string): Promise<number | null> {
  const keptUntil = ((await store.decks.find(deckId))?.usedAt ?? -Infinity) + DECK_KEPT_MS;
  if (keptUntil > now()) return keptUntil;
  await store.decks.remove(deckId, now());
  return null;
}

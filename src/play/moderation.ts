// Where games may be played, who may supply text, and which text may be shown.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { alphabetOf, perLanguage } from '../languages/language.js';
import { dayAt } from '../rules/calendar.js';
import { isHit } from '../rules/engine.js';
import { spacedLike } from '../rules/listed.js';
import type { Actor, Settings } from '../rules/place.js';
import type { Refusal } from '../rules/refusal.js';
import type { Round } from '../rules/round.js';
import { Blocklist, isBlocked } from '../words/blocklist.js';
import type { Games } from './games.js';
import { placeLanguage } from './place-language.js';
import { endRound } from './rounds.js';

/** The refusal, if no game may start here. */
export async function channelGate(
  { store }: Games,
  { placeId, channelId, parentId }: Pick<Actor, 'placeId' | 'channelId' | 'parentId'>,
): Promise<Refusal | null> {
  const { channelIds } = await store.places.settings(placeId);
  const allowed = channelIds.length === 0 || channelIds.some((id) => id === channelId || id === parentId);
  return allowed ? null : { refused: 'other-channel', channelIds };
}

/** Gives the check that every member's text passes before the bot shows it. The language is the place's unless given. */
export async function textGate(
  games: Games,
  actor: Actor,
  given?: string,
): Promise<(...texts: string[]) => Refusal | null> {
  const settings = await games.store.places.settings(actor.placeId);
  const language = given ?? (await placeLanguage(games, actor));
  const roleId = settings.supplierRoleId;
  // The @everyone role has the server's id, and is never listed.
  if (roleId && roleId !== actor.placeId && !actor.roleIds.includes(roleId))
    return () => ({ refused: 'needs-role', roleId });
  return (...texts) => (texts.some((text) => isBlocked(text, language, settings)) ? { refused: 'blocked-text' } : null);
}

/** The refusal, if this member may not start a game on these texts here. */
export async function supplyGate(
  games: Games,
  actor: Actor,
  texts: string[],
  language?: string,
): Promise<Refusal | null> {
  return (await channelGate(games, actor)) ?? (await textGate(games, actor, language))(...texts);
}

/** A wrong word stays on the board for all to read. `typed` is the guess as it was written. */
export const isBlockedGuess = (round: Round, guess: string, typed: string, settings: Settings): boolean =>
  guess.length > 1 &&
  !isHit(round, guess) &&
  [spacedLike(round.secret, guess), typed].some((text) => isBlocked(text, round.alphabet.language, settings));

/** Gives the check of whether a game's word or clue holds a word that has just been blocked. */
export function holdsWord(word: string): (game: { language: string; secret: string; clue?: string | null }) => boolean {
  const blockedIn = perLanguage((language) => new Blocklist(alphabetOf(language)).add([word]));
  return ({ language, secret, clue }) => blockedIn(language).has(secret) || blockedIn(language).isIn(clue ?? '');
}

export interface Withdrawn {
  readonly cancelled: readonly Round[];
  readonly dailyWord: boolean;
}

/** Takes a word that has just been blocked out of the day, and out of the rounds that are running. */
export async function withdrawWord(games: Games, manager: Actor, word: string): Promise<Withdrawn> {
  const { placeId, at } = manager;
  const { places, dailyWords, rounds } = games.store;
  const holdsIt = holdsWord(word);

  const today = dayAt(at, (await places.settings(placeId)).timeZone);
  const drawn = await dailyWords.find(placeId, today);
  const dailyWord = drawn !== null && holdsIt({ language: drawn.language, secret: drawn.word });
  if (dailyWord) await dailyWords.withdraw(placeId, today);

  // Others get a new try at the day's word, but a manager who has guessed at it must not block their way to one.
  const own = await rounds.privateOf(placeId, manager.id, at);
  const ownTry = own.find(({ source, status, moves }) => source === 'day' && status === 'open' && moves.length > 0);
  const cancelled = [];
  for (const { id } of (await rounds.openTexts(placeId)).filter(holdsIt)) {
    const change = await endRound(games, id, id === ownTry?.id ? 'surrendered' : 'cancelled', {
      id: manager.id,
      at,
      isUnseen: true,
    });
    if (change?.round.status === 'cancelled') cancelled.push(change.round);
    // Thousands may be playing the daily word, and SQLite answers without yielding.
    await nextTurn();
  }
  return { cancelled, dailyWord };
}

// Where games may be played, who may supply text, and which text may be shown.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { alphabetOf, perLanguage } from '../languages/language.js';
import { dayAt } from '../rules/calendar.js';
import type { Session } from '../rules/contest.js';
import { isHit } from '../rules/engine.js';
import { spacedLike } from '../rules/listed.js';
import type { Actor, Settings } from '../rules/place.js';
import type { Refusal } from '../rules/refusal.js';
import type { Round } from '../rules/round.js';
import { Blocklist, isBlocked } from '../words/blocklist.js';
import { replaceWord } from './contests.js';
import type { Games } from './games.js';
import { placeLanguage } from './place-language.js';
import { endRound } from './rounds.js';

/** The refusal, if no game may start here. */
export async function channelGate({ store }: Games, { placeId, channelId, parentId }: Actor): Promise<Refusal | null> {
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

export interface Withdrawn {
  readonly cancelled: readonly Session[];
  readonly dailyWord: boolean;
}

/** Takes a word that has just been blocked out of the games that are running. */
export async function withdrawWord(games: Games, manager: Actor, word: string): Promise<Withdrawn> {
  const { placeId, at } = manager;
  const { places, dailyWords, rounds, contests } = games.store;
  const blockedIn = perLanguage((language) => new Blocklist(alphabetOf(language)).add([word]));
  const holdsIt = ({ language, secret, clue }: { language: string; secret: string; clue?: string | null }): boolean =>
    blockedIn(language).has(secret) || blockedIn(language).isIn(clue ?? '');

  const today = dayAt(at, (await places.settings(placeId)).timeZone);
  const drawn = await dailyWords.find(placeId, today);
  const dailyWord = drawn !== null && holdsIt({ language: drawn.language, secret: drawn.word });
  if (dailyWord) await dailyWords.withdraw(placeId, today);

  const inRounds = (await rounds.openTexts(placeId)).filter(holdsIt);
  const inStages = (await contests.openWords(placeId)).filter(holdsIt);
  const changes = [];
  for (const { id } of inRounds) {
    changes.push(await endRound(games, id, 'cancelled', { id: manager.id, at, isUnseen: true }));
    // Thousands may be playing the daily word, and SQLite answers without yielding.
    await nextTurn();
  }
  for (const { id } of inStages) changes.push(await replaceWord(games, manager, id));
  return {
    cancelled: changes.flatMap((change) => (change?.session.status === 'cancelled' ? change.session : [])),
    dailyWord,
  };
}

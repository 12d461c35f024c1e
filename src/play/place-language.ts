// Which language a place plays in.
import type { Actor } from '../rules/place.js';
import type { Games } from './games.js';

/** Until it has one, the language that this person's first game would give it. */
export async function placeLanguage(
  { store }: Games,
  actor: Pick<Actor, 'placeId' | 'bringsLanguage'>,
): Promise<string> {
  return (await store.places.settings(actor.placeId)).language ?? actor.bringsLanguage;
}

/** For a game that has begun. A place keeps the language of its first, and one without /settings the last asked for. */
export async function keepLanguage(
  { store }: Games,
  actor: Pick<Actor, 'placeId' | 'bringsLanguage' | 'hasSettings'>,
  asked: string | null,
): Promise<void> {
  const { placeId, bringsLanguage } = actor;
  const chosen = actor.hasSettings ? null : asked;
  const { language } = await store.places.settings(placeId);
  if (language && language === (chosen ?? language)) return;
  await store.places.change(placeId, (current) => ({ language: chosen ?? current.language ?? bringsLanguage }));
}

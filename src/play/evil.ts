import { pick, type Random } from '../rules/random.js';
import { gameOf, type Round } from '../rules/round.js';
import type { Entry } from '../rules/word.js';
import { dodge, EVIL_LENGTHS } from '../solver/evil.js';
import type { App } from './app.js';
import { poolOf } from './pools.js';

/** The words of one length, which is all that an evil round commits to. */
export function ofEvilLength(entries: readonly Entry[], random: Random): readonly Entry[] {
  const lengths = EVIL_LENGTHS.filter((length) => entries.some(({ word }) => word.length === length));
  if (lengths.length === 0) return entries;
  const length = pick(lengths, random);
  return entries.filter(({ word }) => word.length === length);
}

/** The round with whichever secret is worst for the coming guess. */
export async function dodged(app: App, round: Round, guess: string): Promise<Round> {
  const filter = { category: round.category, difficulty: round.asked.difficulty };
  const { entries } = await poolOf(app, round.guildId, filter);
  const sameLength = entries.filter(({ word }) => word.length === round.secret.length);
  const secret = dodge(
    sameLength.map(({ word }) => word),
    gameOf(round),
    guess,
    app.random,
  );
  const entry = sameLength.find(({ word }) => word === secret);
  return entry ? { ...round, secret, meaning: entry.meaning, difficulty: entry.difficulty } : round;
}

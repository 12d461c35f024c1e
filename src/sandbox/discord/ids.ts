import { createHash } from 'node:crypto';

const DISCORD_EPOCH = 1_420_070_400_000;
const SEQUENCE_BITS = 22n;
let sequence = 0n;

/** A new id that holds the time of its making, as Discord's do. */
export function newId(time = Date.now()): string {
  sequence = BigInt.asUintN(Number(SEQUENCE_BITS), sequence + 1n);
  return String((BigInt(Math.round(time) - DISCORD_EPOCH) << SEQUENCE_BITS) + sequence);
}

/** The same 18 digits for the same names in every run, so that a stored game finds its people and channels again. */
export function idFor(...names: string[]): string {
  const hash = createHash('sha256').update(JSON.stringify(names)).digest().readBigUInt64BE();
  return String(10n ** 17n + (hash % (9n * 10n ** 17n)));
}

/** Direct messages have no server, and go to shard 0. */
export const shardOf = (serverId: string | undefined, shardCount: number): number =>
  Number((BigInt(serverId ?? 0) >> SEQUENCE_BITS) % BigInt(shardCount));

export const APPLICATION_ID = idFor('application');

export const userPayload = (id: string, name: string) => ({
  id,
  username: name.toLowerCase().replace(/[^a-z0-9_.]/g, '') || `user${id.slice(-4)}`,
  global_name: name,
  discriminator: '0',
  avatar: null,
});

export const BOT_USER = { ...userPayload(APPLICATION_ID, 'Hangman'), bot: true };

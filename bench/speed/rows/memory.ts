import { MessageFlags } from 'discord.js';
import { alphabetOf, ENGLISH } from '../../../src/languages/language.js';
import { NO_OPTIONS, openRound } from '../../../src/rules/round.js';
import { Message } from '../../../src/sandbox/discord/message.js';
import { type LoopbackDiscord, Player } from '../../../src/sandbox/index.js';
import { toRow } from '../../../src/store/round-row.js';
import { actionId } from '../../../src/views/parts.js';
import type { Usage } from '../measured-bot.js';
import { median } from '../passes.js';
import { figure, type Finding } from '../report.js';
import { unexpected } from '../round.js';
import { countInStore, fillStore } from '../store-file.js';
import type { Testbed } from '../testbed.js';

const SERVERS = 100;
const AT_ONCE = 32;
const MOST_GROWTH = 1.2;
/** One reading would depend on when the garbage was last collected, so several are taken as play draws to an end. */
const READINGS = 20;
const TAPS_BETWEEN_READINGS = 50;

const playerOf = (discord: LoopbackDiscord, n: number): Player =>
  new Player(discord, `Player ${n}`, { server: `Server ${n % SERVERS}` });

const roundIdOf = (n: number): string => `seeded${String(n).padStart(14, '0')}`;

function seedRounds(file: string, discord: LoopbackDiscord, count: number): void {
  const facts = {
    meaning: 'left with no way to go on',
    category: 'things',
    difficulty: 'medium',
    ranked: true,
  } as const;
  const word = { secret: 'stranded', spelling: null, alphabet: alphabetOf(ENGLISH), facts };
  const terms = { source: 'pool', mode: 'solo', maxStrikes: 6, options: NO_OPTIONS } as const;
  fillStore(file, (insert) => {
    for (let n = 0; n < count; n++) {
      const { id: starterId, server, channel } = playerOf(discord, n);
      const place = { id: roundIdOf(n), starterId, placeId: server?.id ?? '', channelId: channel.id };
      insert('Round', toRow(openRound({ ...place, ...word, ...terms }, Date.now())));
    }
  });
}

/** Taps E on a private board that looks like `model`. */
async function tapRound(player: Player, roundId: string, { embeds, components }: Message): Promise<void> {
  const board = new Message(player.channel, { person: player, command: 'hangman' }, MessageFlags.Ephemeral);
  Object.assign(board, { embeds, components, loading: false });
  const reply = await player.tap(board, { label: 'E', customId: actionId('key', roundId, 'e'), disabled: false });
  if (reply.message !== board || !reply.text.includes('guessed **E**')) throw unexpected('a board with an E', reply);
}

async function serve(testbed: Testbed, count: number): Promise<Pick<Usage, 'residentBytes' | 'heapBytes'>> {
  const store = `rounds-${count}`;
  const ours = await testbed.ours({ store });
  const { discord } = ours;
  seedRounds(testbed.storeFile(store), discord, count);
  await ours.start();
  const opening = await new Player(discord, 'Model').command('hangman', { mode: 'solo' });
  const model = opening.message;
  if (!model?.components.length) throw unexpected('a solo board', opening);

  discord.validate = false;
  const readings: number[] = [];
  let next = 0;
  const keepTapping = async (): Promise<void> => {
    for (let n = next++; n < count; n = next++) {
      await tapRound(playerOf(discord, n), roundIdOf(n), model);
      const steps = (count - 1 - n) / TAPS_BETWEEN_READINGS;
      if (Number.isInteger(steps) && steps < READINGS) readings.push((await ours.usage()).residentBytes);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, keepTapping));
  const { heapBytes } = await ours.usage({ collectGarbage: true });
  await ours.stop();

  const query = `SELECT COUNT(*) FROM "Round" WHERE "status" = 'open' AND "moves" <> ''`;
  const played = countInStore(testbed.storeFile(store), query);
  if (played !== count) throw new Error(`${count} rounds were tapped, but ${played} open ones hold a move.`);
  return { residentBytes: median(readings), heapBytes };
}

export async function memory(testbed: Testbed, quick: boolean): Promise<Finding> {
  const [few, many] = quick ? [1000, 10_000] : [10_000, 100_000];
  const [small, large] = [await serve(testbed, few), await serve(testbed, many)];
  const both = (key: keyof typeof small): string =>
    `${figure(large[key] / 2 ** 20)} against ${figure(small[key] / 2 ** 20)} MiB`;
  const ratio = large.residentBytes / small.residentBytes;
  return {
    lines: [
      {
        measure: `Memory with ${figure(many)} open rounds, against ${figure(few)}`,
        ours: both('residentBytes'),
        verdict: { ratio: `${figure(ratio, 2)} ×`, target: `at most ${MOST_GROWTH}`, holds: ratio <= MOST_GROWTH },
      },
      { measure: '… the heap that then survives a garbage collection', ours: both('heapBytes') },
    ],
    method:
      `Memory: solo rounds, each of another player, in ${SERVERS} servers, are written straight into a store. A new ` +
      `process then serves one tap on every round through the gateway, ${AT_ONCE} at a time, and stores it. The figure is ` +
      `the median of ${READINGS} readings of its resident size during the last taps, before any forced garbage collection.`,
  };
}

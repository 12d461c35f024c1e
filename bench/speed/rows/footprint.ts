import { setTimeout as sleep } from 'node:timers/promises';
import { Player } from '../../../src/sandbox/index.js';
import type { MeasuredBot, Name } from '../measured-bot.js';
import { byBot, interleave, median } from '../passes.js';
import { figure, type Finding, type Line, mebibytes } from '../report.js';
import { openBoard } from '../round.js';
import type { Testbed } from '../testbed.js';
import { playFor } from './throughput.js';

const MOST_OF_FLOOR = { idle: 1.3, loaded: 1.15 };
const MOST_SERVER_BYTES = 10_000;
const [CHANNELS, ROLES] = [40, 25];

function residentLine(measure: string, bytes: Record<Name, number>, most: number): Line {
  const ratio = bytes.ours / bytes.floor;
  const verdict = { ratio: `${figure(ratio, 2)} × floor`, target: `at most ${most}`, holds: ratio <= most };
  return { measure, ...byBot((name) => mebibytes(bytes[name])), verdict };
}

async function heapPerServer(bot: MeasuredBot, servers: number): Promise<number> {
  const { discord } = bot;
  // The first collection after a load frees only part of it.
  await bot.usage({ collectGarbage: true });
  await sleep(1000);
  const before = await bot.usage({ collectGarbage: true });
  for (let n = 0; n < servers; n++) {
    const server = discord.server(`Idle ${n}`, 'account');
    for (let channel = 0; channel < CHANNELS; channel++) discord.places.channel(server, `channel-${channel}`);
    for (let role = 1; role < ROLES; role++) server.role(`Role ${role}`);
    server.join();
  }
  // Events arrive in order, so the bot has had every server by the time that it answers.
  await openBoard(new Player(discord, 'Latecomer', { channel: 'last' }));
  await sleep(1000);
  return ((await bot.usage({ collectGarbage: true })).heapBytes - before.heapBytes) / servers;
}

export async function footprint(testbed: Testbed, quick: boolean): Promise<Finding> {
  const [restMs, passes, servers] = quick ? [2000, 2, 100] : [30_000, 5, 1000];
  const bots = await testbed.allThree();
  await sleep(restMs);
  const resident = async (bot: MeasuredBot) => (await bot.usage()).residentBytes;
  const idle = await interleave(bots, 1, resident);
  const loaded = await interleave(bots, passes, (bot) => playFor(2500, bot).then(() => resident(bot)));
  const [floor, ours] = [await heapPerServer(bots.floor, servers), await heapPerServer(bots.ours, servers)];
  return {
    lines: [
      residentLine(
        'Resident, idle',
        byBot((name) => median(idle[name])),
        MOST_OF_FLOOR.idle,
      ),
      residentLine(
        'Resident, under load',
        byBot((name) => median(loaded[name])),
        MOST_OF_FLOOR.loaded,
      ),
      {
        measure: `An idle server of ${CHANNELS} channels and ${ROLES} roles`,
        floor: `${figure(floor / 1000, 1)} kB`,
        ours: `${figure(ours / 1000, 1)} kB`,
        verdict: { target: `at most ${MOST_SERVER_BYTES / 1000} kB`, holds: ours <= MOST_SERVER_BYTES },
      },
    ],
    method:
      `Resident: idle is ${restMs / 1000} s after a start and half a round. Under load is the median reading after ${passes} ` +
      `passes like those of the throughput. An idle server is the heap that survives a collection after ` +
      `${figure(servers)} have added the bot, divided by their number.`,
  };
}

import pg from 'pg';
import { startProxy } from '../../../scripts/database-proxy.js';
import { scratchPostgres } from '../../../scripts/migrations/scratch.js';
import type { MeasuredBot } from '../measured-bot.js';
import { median } from '../passes.js';
import { Race } from '../race.js';
import { figure, type Finding, type Line } from '../report.js';
import { unexpected } from '../round.js';
import type { Testbed } from '../testbed.js';
import { timeTaps } from './latency.js';
import { playFor } from './throughput.js';

const ROUND_TRIPS_MS = [0, 20];
const AT_ONCE = 200;
const MOST_MS = 3000;

async function timed<T>(work: () => Promise<T>): Promise<[T, number]> {
  const startedAt = performance.now();
  return [await work(), performance.now() - startedAt];
}

async function secretOf(databaseUrl: string, { stageId }: Race): Promise<string> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  const found = client.query<{ secret: string }>('SELECT "secret" FROM "Stage" WHERE "id" = $1', [stageId]);
  return (await found.finally(() => client.end())).rows[0]?.secret ?? '';
}

/** The milliseconds until the last of a crowd has a board, and until the last has won. */
async function rush(bot: MeasuredBot, databaseUrl: string, channel: string): Promise<[number, number]> {
  const race = await Race.open(bot, channel);
  const secret = await secretOf(databaseUrl, race);
  const racers = Array.from({ length: AT_ONCE }, (_, n) => race.racer(n));
  const [joined, joinMs] = await timed(() =>
    Promise.all(racers.map(async (racer) => ({ racer, board: await race.board(racer) }))),
  );
  const forms = await Promise.all(
    joined.map(async ({ racer, board }) => ({ racer, form: await racer.tap(board, 'Solve') })),
  );
  const [replies, solveMs] = await timed(() => Promise.all(forms.map(({ racer, form }) => racer.fill(form, secret))));
  const loser = replies.find(({ text }) => !text.includes('won!'));
  if (loser) throw unexpected('a win', loser);
  return [joinMs, solveMs];
}

const underLimit = (measure: string, ms: number): Line => ({
  measure,
  ours: `${figure(ms)} ms`,
  verdict: { target: `under ${figure(MOST_MS)} ms`, holds: ms < MOST_MS },
});

export async function postgres(testbed: Testbed, quick: boolean): Promise<Finding> {
  const server = process.env.TEST_POSTGRES_URL;
  if (!server) return { lines: [], method: 'PostgreSQL was not measured, since TEST_POSTGRES_URL is not set.' };
  const [passes, crowd] = quick ? [1, 500] : [3, 5000];
  const scratch = await scratchPostgres(server);
  const proxy = await startProxy(scratch.url);
  const bot = await testbed.ours({ databaseUrl: proxy.url });
  await bot.start();
  const lines: Line[] = [];
  for (const ms of ROUND_TRIPS_MS) {
    proxy.roundTripMs = ms;
    const plays = [];
    const taps = [];
    await playFor(2500, bot);
    const requestsBefore = proxy.requests;
    for (let pass = 0; pass < passes; pass++) plays.push(await playFor(2500, bot));
    const trips = (proxy.requests - requestsBefore) / plays.reduce((sum, { guesses }) => sum + guesses, 0);
    for (let pass = 0; pass < passes; pass++) taps.push(...(await timeTaps(bot)));
    const [joinMs, solveMs] = await rush(bot, scratch.url, `rush-${ms}`);
    const race = await Race.open(bot, `crowd-${ms}`);
    await race.fill(scratch.url, crowd);
    lines.push(
      { measure: `PostgreSQL ${ms} ms away: tap to new board`, ours: `${figure(median(taps), 1)} ms` },
      { measure: '… guesses a second', ours: figure(median(plays.map(({ perSecond }) => perSecond))) },
      { measure: '… CPU time a guess', ours: `${figure(median(plays.map(({ botCpuMs }) => botCpuMs)), 2)} ms` },
      { measure: '… round trips a guess, with starts and results', ours: figure(trips, 1) },
      underLimit(`… ${AT_ONCE} join at once`, joinMs),
      underLimit(`… ${AT_ONCE} solve at once`, solveMs),
      { measure: `… a race of ${figure(crowd)} closes`, ours: `${figure(await race.close())} ms` },
    );
  }
  await bot.stop();
  await proxy.close();
  await scratch.drop();
  return {
    lines,
    method:
      `PostgreSQL: a proxy on loopback adds the round trip, and Discord has no added delay. Taps and guesses are as ` +
      `above, over ${passes} passes. A crowd is timed once, until its last board, and a close from the deadline until ` +
      `the card shows the standings.`,
  };
}

import { customId } from '../../../src/discord/handlers.js';
import { dayAt, type Period, periodKey, PERIODS } from '../../../src/rules/calendar.js';
import { seeded } from '../../../src/rules/random.js';
import { type LoopbackDiscord, Player, type Reply } from '../../../src/sandbox/index.js';
import { PAGE_LENGTH } from '../../../src/views/ranks.js';
import { History, memberName, type Standings } from '../history.js';
import { median, percentile } from '../passes.js';
import { figure, type Finding } from '../report.js';
import { unexpected } from '../round.js';
import { countInStore, fillStore } from '../store-file.js';
import type { Testbed } from '../testbed.js';

const MOST_MS = 50;
const LARGEST = 'Largest';
const RESULTS_A_MEMBER = 20;
const WARM_UP_PASSES = 10;

/** The largest server has a tenth of the results, and the others share the rest evenly. Gives its standings. */
function seed(file: string, discord: LoopbackDiscord, results: number, servers: number): Standings {
  return fillStore(file, (insert) => {
    const history = new History(insert, seeded(1), Date.now());
    const write = (name: string, count: number): Standings =>
      history.write({
        placeId: discord.server(name).id,
        results: count,
        members: Math.floor(count / RESULTS_A_MEMBER),
      });
    const upTo = (n: number): number => Math.round((0.9 * results * n) / (servers - 1));
    for (let n = 1; n < servers; n++) write(`Server ${n}`, upTo(n) - upTo(n - 1));
    return write(LARGEST, results / 10);
  });
}

class TimedQuestions {
  /** Milliseconds, by what was asked. */
  readonly times = new Map<string, number[]>();

  constructor(private readonly standings: Standings) {}

  async askEverything(player: Player): Promise<void> {
    for (const period of PERIODS) await this.readEnds(player, period);
    const stats = await this.time('/stats', () => player.command('stats'));
    const played = String(this.tableOf('all')?.get(player.id)?.played);
    if (!stats.text.includes(`Played\n${played}\n`)) throw unexpected(`stats of ${played} rounds`, stats);
  }

  private async readEnds(player: Player, period: Period): Promise<void> {
    const pages = Math.ceil((this.tableOf(period)?.size ?? 0) / PAGE_LENGTH);
    const check = (reply: Reply, page: number) => {
      const footer = pages > 1 ? `Page ${page} of ${pages}` : 'Leaderboard';
      if (reply.message && reply.text.includes(footer) && reply.text.includes('**Member ')) return reply.message;
      throw unexpected(`page ${page} of ${pages} for ${period}`, reply);
    };
    const board = check(await this.time(`${period}, first page`, () => player.command('leaderboard', { period })), 1);
    // The button that the page before the last would hold.
    const next = { label: 'Next', customId: customId('ranks', period, 1, pages), disabled: false };
    check(await this.time(`${period}, last page`, () => player.tap(board, next)), pages);
  }

  private tableOf(period: Period) {
    return this.standings.get(periodKey(period, { day: dayAt(Date.now(), 'UTC'), season: 1 }));
  }

  private async time(question: string, ask: () => Promise<Reply>): Promise<Reply> {
    const askedAt = performance.now();
    const reply = await ask();
    this.times.set(question, [...(this.times.get(question) ?? []), performance.now() - askedAt]);
    return reply;
  }
}

export async function leaderboard(testbed: Testbed, quick: boolean): Promise<Finding> {
  const [wanted, servers, passes] = quick ? [100_000, 100, 20] : [1_000_000, 1000, 200];
  const ours = await testbed.ours();
  const standings = seed(testbed.storeFile(), ours.discord, wanted, servers);
  const results = countInStore(testbed.storeFile(), 'SELECT COUNT(*) FROM "Result"');
  const startMs = await ours.start();

  const timed = new TimedQuestions(standings);
  // The most active members ask, since they have the longest records.
  const member = (n: number): Player => new Player(ours.discord, memberName(n), { server: LARGEST });
  for (let n = 0; n < WARM_UP_PASSES; n++) await timed.askEverything(member(passes + n));
  timed.times.clear();
  for (let n = 0; n < passes; n++) await timed.askEverything(member(n));

  const questions = [...timed.times].map(([question, ms]) => ({
    question,
    p50: median(ms),
    p99: percentile(ms, 0.99),
  }));
  const worst = Math.max(...questions.map(({ p99 }) => p99));
  const each = questions.map(({ question, p50, p99 }) => `${question} ${figure(p50, 1)} and ${figure(p99, 1)}`);
  return {
    lines: [
      {
        measure: `/leaderboard and /stats with ${figure(results)} results, worst p99`,
        ours: `${figure(worst, 1)} ms`,
        verdict: { target: `under ${MOST_MS} ms`, holds: worst < MOST_MS },
      },
      { measure: '… one start on that store', ours: `${figure(startMs)} ms` },
    ],
    method:
      `Leaderboard: results, standings and members for a year and ${figure(servers)} servers are written straight into ` +
      `the store, without their rounds. In the largest, with ${figure(wanted / 10)} results and ` +
      `${figure(standings.get('all')?.size ?? 0)} members, the ${passes} most active each ask every question, one at a time and ` +
      `with no added delay. Median and p99 in ms: ${each.join('; ')}.`,
  };
}

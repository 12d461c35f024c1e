import type { MeasuredBot } from '../measured-bot.js';
import { median } from '../passes.js';
import { figure, type Finding } from '../report.js';
import { fillStore } from '../store-file.js';
import type { Testbed } from '../testbed.js';
import { timeTaps } from './latency.js';

const STORE = 'posts';
const ROUND_TRIP_MS = 50;
const DISCORD_ALLOWS = 50;
const MOST_OF_QUIET = 1.1;

async function tapFor(ms: number, bot: MeasuredBot): Promise<number> {
  const times: number[] = [];
  for (const end = performance.now() + ms; performance.now() < end;) times.push(...(await timeTaps(bot)));
  return median(times);
}

export async function posts(testbed: Testbed, quick: boolean): Promise<Finding> {
  const [servers, watchMs] = quick ? [1000, 3000] : [10_000, 20_000];
  const bot = await testbed.ours({ store: STORE });
  const { discord } = bot;
  const channels = Array.from({ length: servers }, (_, n) =>
    discord.places.channel(discord.server(`Server ${n}`), 'daily'),
  );
  discord.latencyMs = ROUND_TRIP_MS;
  await bot.start();
  const quiet = await tapFor(watchMs, bot);
  await bot.stop();

  const midnight = new Date(new Date().setUTCHours(0, 0, 0, 0));
  fillStore(testbed.storeFile(STORE), (insert) => {
    for (const { id: channelId, server } of channels) {
      const placeId = server?.id ?? '';
      insert('DailyPost', { placeId, isOn: true, channelId, minute: 0, setAt: midnight, refusedDays: 0 });
      insert('Job', { kind: 'daily-post', subject: placeId, placeId, dueAt: midnight });
    }
  });
  const postedAt: number[] = [];
  discord.on('messageCreate', ({ isUnprompted }) => isUnprompted && postedAt.push(performance.now()));
  await bot.start();
  await bot.until(() => postedAt.length > 0);
  const busy = await tapFor(watchMs, bot);
  const most = Math.max(...postedAt.map((from) => postedAt.filter((at) => at >= from && at < from + 1000).length));
  const perSecond = (1000 * postedAt.length) / (performance.now() - (postedAt[0] ?? 0));
  await bot.stop({ isBusy: true });
  return {
    lines: [
      {
        measure: `Daily posts a second, with ${figure(servers)} due at once`,
        ours: `${figure(perSecond, 1)}, and ${most} at most`,
        verdict: { target: `under ${DISCORD_ALLOWS}`, holds: most < DISCORD_ALLOWS },
      },
      {
        measure: 'Tap to new board meanwhile',
        ours: `${figure(busy, 1)} ms`,
        verdict: {
          ratio: `${figure(busy / quiet, 2)} × without them`,
          target: `at most ${MOST_OF_QUIET}`,
          holds: busy / quiet <= MOST_OF_QUIET,
        },
      },
    ],
    method:
      `Daily posts: the first ${watchMs / 1000} s of the queue, with a ${ROUND_TRIP_MS} ms round trip. ` +
      `The median tap in that time is compared with that of as long a time without posts.`,
  };
}

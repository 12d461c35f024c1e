import { byBot, interleave, median } from '../passes.js';
import { figure, type Finding, range } from '../report.js';
import type { Testbed } from '../testbed.js';

const MOST_OF_FLOOR = 2;

export async function start(testbed: Testbed, quick: boolean): Promise<Finding> {
  const passes = quick ? 2 : 7;
  const running = await testbed.allThree();
  for (const bot of Object.values(running)) await bot.stop();
  const bots = { ...running, ours: await testbed.ours({ store: 'built-in', builtInWords: true }) };
  const times = await interleave(bots, passes, async (bot) => {
    const ms = await bot.start();
    await bot.stop();
    return ms;
  });
  const ms = byBot((name) => median(times[name]));
  const ratio = ms.ours / ms.floor;
  return {
    lines: [
      {
        measure: 'Start to ready',
        ...byBot((name) => `${figure(ms[name])} ms`),
        verdict: {
          ratio: `${figure(ratio, 2)} × floor`,
          target: `at most ${MOST_OF_FLOOR}`,
          holds: ratio <= MOST_OF_FLOOR,
        },
      },
      { measure: '… fastest to slowest start', ...byBot((name) => range(times[name])) },
    ],
    method:
      `Start to ready: from the spawn until a /hangman, sent the moment that the bot logs in, has its board. The store ` +
      `exists, the commands are registered, and our bot loads its built-in words. The median of ${passes} starts.`,
  };
}

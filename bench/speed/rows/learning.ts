// Whether a deck's size slows the start of a sitting.
import { Player } from '../../../src/sandbox/index.js';
import { bringDeck, deckFile, expectFirstBoard } from '../deck.js';
import { median } from '../passes.js';
import { figure, type Finding, type Line } from '../report.js';
import { changeStore } from '../store-file.js';
import type { Testbed } from '../testbed.js';

const [SMALL, LARGE] = [20, 20_000];
const MOST_OF_SMALL = 1.2;
const WARM_UP_PASSES = 5;
const PAUSE_MS = 10;

const END_SITTINGS = `UPDATE "Deck" SET "sittingId" = NULL; DELETE FROM "Round" WHERE "mode" = 'lesson'`;
/** Over the 28 days of a month that is long past. */
const MAKE_ALL_DUE = `UPDATE "Card" SET "lastDay" = '2020-01-01', "dueDay" = printf('2020-02-%02d', 1 + "position" % 28),
  "gap" = 31, "stability" = 31, "difficulty" = 5`;

export async function learning(testbed: Testbed, quick: boolean): Promise<Finding> {
  const passes = quick ? 5 : 100;
  const [bot, file] = [await testbed.ours(), testbed.storeFile()];
  await bot.start();
  const learnerWith = async (size: number): Promise<Player> => {
    const player = new Player(bot.discord, `Learner of ${size}`, { dm: true, patienceMs: 120_000 });
    await bringDeck(player, deckFile(size));
    return player;
  };
  const [small, large] = [await learnerWith(SMALL), await learnerWith(LARGE)];

  async function timeStart(player: Player): Promise<number> {
    await bot.discord.quiet(PAUSE_MS);
    changeStore(file, END_SITTINGS);
    const startedAt = performance.now();
    expectFirstBoard(await player.command('learn'));
    return performance.now() - startedAt;
  }

  async function compare(state: string): Promise<Line> {
    const times = new Map([small, large].map((player) => [player, new Array<number>()]));
    const order = [...times];
    for (let pass = 0; pass < WARM_UP_PASSES + passes; pass++)
      for (const [player, own] of order.reverse()) own.push(await timeStart(player));
    const [smallMs = NaN, largeMs = NaN] = Array.from(times.values(), (own) => median(own.slice(WARM_UP_PASSES)));
    const ratio = largeMs / smallMs;
    return {
      measure: `A sitting starts, with ${figure(LARGE)} cards that are all ${state}`,
      ours: `${figure(largeMs, 1)} ms, and ${figure(smallMs, 1)} with ${SMALL}`,
      verdict: { ratio: figure(ratio, 2), target: `at most ${MOST_OF_SMALL}`, holds: ratio <= MOST_OF_SMALL },
    };
  }

  const allNew = await compare('new');
  changeStore(file, MAKE_ALL_DUE);
  return {
    lines: [allNew, await compare('due')],
    method:
      `A sitting starts: from /learn to its first board, on SQLite with no round trip. Two learners of one process take ` +
      `turns, and each sitting is deleted from the store before the next. The median of ${passes} starts each.`,
  };
}

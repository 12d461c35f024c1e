import { Player } from '../../../src/sandbox/index.js';
import type { MeasuredBot } from '../measured-bot.js';
import { byBot, interleave, median } from '../passes.js';
import type { Finding } from '../report.js';
import { Round, TAPS } from '../round.js';
import type { Testbed } from '../testbed.js';

/** Long enough to catch a request that a bot puts off until after its reply. */
const SETTLE_MS = 250;

async function countRequests({ name, discord }: MeasuredBot): Promise<{ requests: number; turns: number }> {
  const round = await Round.open(name, new Player(discord, 'Ada'));
  await discord.quiet(SETTLE_MS);
  const before = discord.requestCount;
  let turns = 0;
  while (!round.isOver) {
    if (await round.turnPage()) turns++;
    await round.guess();
  }
  await discord.quiet(SETTLE_MS);
  return { requests: discord.requestCount - before, turns };
}

export async function requests(testbed: Testbed, quick: boolean): Promise<Finding> {
  const rounds = await interleave(await testbed.allThree(), quick ? 1 : 3, countRequests);
  const count = byBot((name) => median(rounds[name].map((round) => round.requests)));
  const turns = median(rounds.peer.map((round) => round.turns));
  return {
    lines: [
      {
        measure: 'Requests for ten taps',
        ...byBot((name) => String(count[name])),
        verdict: { target: String(TAPS.length), holds: count.ours <= TAPS.length },
      },
    ],
    method:
      `Requests: all that reach Discord from the first board to the end of a round that guesses ${TAPS.join(' ')}. ` +
      `The peer shows A to L or M to Z, so this order also takes it ${turns} page turns, which are counted: ` +
      `${count.peer / (TAPS.length + turns)} requests for each letter and each turn.`,
  };
}

import { setImmediate as nextTurn } from 'node:timers/promises';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { alphabetOf, ENGLISH } from '../../src/languages/language.js';
import { sample, seeded } from '../../src/rules/random.js';
import { playWord } from '../../src/solver/play.js';
import { loadAnswers } from '../../src/words/load.js';
import { loadSolver } from '../../src/words/solvers.js';
import { printTable } from '../markdown.js';
import type { Player } from './players.js';

const STRIKES = 6;
const GAMES_AT_ONCE = 20;
/** The longest boards, and words that leave the dictionary early, cost the most. */
const AWKWARD = ['internationalization', 'zzzzzzzzzzzzzzzzzzzz', 'antidisestablishment', 'skibidi', 'rhythms', 'x'];

/** In milliseconds. On a busy machine the clock also counts the time that other programs take. */
interface Span {
  readonly clock: number;
  readonly processor: number;
}

function stopwatch(): () => Span {
  const [clock, usage] = [performance.now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(usage);
    return { clock: performance.now() - clock, processor: (user + system) / 1000 };
  };
}

/** Gives the work's result, and the longest that the event loop went without turning meanwhile. */
async function watched<T>(work: Promise<T>): Promise<{ result: T; stretch: Span }> {
  const state = { done: false };
  const finished = work.finally(() => (state.done = true));
  let stretch = { clock: 0, processor: 0 };
  while (!state.done) {
    const elapsed = stopwatch();
    await nextTurn();
    const { clock, processor } = elapsed();
    stretch = { clock: Math.max(stretch.clock, clock), processor: Math.max(stretch.processor, processor) };
  }
  return { result: await finished, stretch };
}

/** Resident memory also holds garbage, and V8's young space, which any steady work grows to a fixed limit. */
function memory(): { resident: number; young: number; kept: number } {
  const resident = process.memoryUsage.rss();
  const young = getHeapSpaceStatistics().find((space) => space.space_name === 'new_space')?.physical_space_size ?? 0;
  setFlagsFromString('--expose-gc');
  runInNewContext('gc(); gc()');
  const { heapUsed, external } = process.memoryUsage();
  return { resident, young, kept: heapUsed + external };
}

/** Must run before anything else loads the solver. */
export async function measureTiming(size: number): Promise<void> {
  const answers = (await loadAnswers(undefined, ENGLISH)).entries.map(({ word }) => word);
  const words = [...AWKWARD, ...sample(answers, size, seeded(1))];
  // The bot has its Discord library, and the heap that comes with it, before it first needs the solver.
  await import('discord.js');
  const before = memory();

  const loadTime = stopwatch();
  const { result: solver, stretch: loading } = await watched(loadSolver(ENGLISH));
  const load = loadTime();

  const moves: Span[] = [];
  const timed: Player = {
    async choose(position) {
      const elapsed = stopwatch();
      const move = await solver.choose(position);
      moves.push(elapsed());
      return move;
    },
  };
  for (const word of words) await playWord(timed, { secret: word, alphabet: alphabetOf(ENGLISH) }, STRIKES);
  const crowd = words
    .slice(0, GAMES_AT_ONCE)
    .map((word) => playWord(solver, { secret: word, alphabet: alphabetOf(ENGLISH) }, STRIKES));
  const { stretch: playing } = await watched(Promise.all(crowd));
  const after = memory();

  const percentile = (share: number): Span => {
    const of = (kind: keyof Span): number =>
      moves.map((move) => move[kind]).sort((a, b) => a - b)[Math.ceil(share * moves.length) - 1] ?? 0;
    return { clock: of('clock'), processor: of('processor') };
  };
  const row = (label: string, { clock, processor }: Span): string[] => [label, ms(clock), ms(processor)];
  printTable(`Time, over ${moves.length} moves in ${words.length} games`, [
    ['Measure', 'Clock', 'Processor'],
    row('Loading', load),
    row('A move, median', percentile(0.5)),
    row('A move, p99', percentile(0.99)),
    row('A move, slowest', percentile(1)),
    row('Longest stretch without yielding, loading', loading),
    row(`Longest stretch without yielding, ${crowd.length} games at once`, playing),
  ]);
  printTable('Memory added by loading and all those games', [
    ['Measure', 'Added'],
    ['Kept after collecting garbage', megabytes(after.kept - before.kept)],
    ['Resident', megabytes(after.resident - before.resident)],
    ["Of the resident, V8's young space", megabytes(after.young - before.young)],
  ]);
}

const ms = (time: number): string => `${time.toFixed(1)} ms`;
const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

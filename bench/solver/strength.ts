import { readFile } from 'node:fs/promises';
import { trainPlausibility } from '../../scripts/solver/train-plausibility.js';
import { alphabetOf, ENGLISH, languageFile } from '../../src/languages/language.js';
import { type Family, parseFamilies } from '../../src/solver/dictionary.js';
import { type PlayedWord, playWord } from '../../src/solver/play.js';
import { Solver } from '../../src/solver/solver.js';
import { loadSolver } from '../../src/words/solvers.js';
import { percent, printTable } from '../markdown.js';
import { fixedOrder, greedy, remembering } from './players.js';
import { familiarWords, holdOut, type Split } from './splits.js';

const STRIKES = 6;
const LONG = 12;

const readFamilies = async (): Promise<Family[]> => [
  ...parseFamilies(await readFile(languageFile(ENGLISH, 'dictionary.txt'), 'utf8')),
];

export async function measureFamiliar(kind: 'everyday' | 'rarer', size: number, split: Split): Promise<void> {
  const words = familiarWords(split)[kind].slice(0, size);
  const title = kind === 'everyday' ? 'Everyday words' : 'Words of the same SCOWL sizes that are heard less often';
  await compare(`${title}, against the whole dictionary`, words, await loadSolver(ENGLISH), await readFamilies());
}

/** The dictionary and both models are made afresh, without the families that are held out. */
export async function measureUnseen(size: number, split: Split): Promise<void> {
  const { kept, unseen } = holdOut(await readFamilies(), split);
  const solver = await Solver.learn(alphabetOf(ENGLISH), kept, await trainPlausibility(kept));
  await compare('Words whose family it has never seen', unseen.slice(0, size), solver, kept);
}

interface Trial {
  readonly length: number;
  readonly fixed: PlayedWord;
  readonly greedy: PlayedWord;
  readonly solver: PlayedWord;
}

async function compare(title: string, words: string[], solver: Solver, families: Family[]): Promise<void> {
  const players = { greedy: remembering(await greedy(families)), solver: remembering(solver) };
  const trials: Trial[] = [];
  for (const word of words) {
    trials.push({
      length: Math.min(word.length, LONG),
      fixed: await playWord(fixedOrder, { secret: word, alphabet: alphabetOf(ENGLISH) }, STRIKES),
      greedy: await playWord(players.greedy, { secret: word, alphabet: alphabetOf(ENGLISH) }, STRIKES),
      solver: await playWord(players.solver, { secret: word, alphabet: alphabetOf(ENGLISH) }, STRIKES),
    });
  }

  const lengths = [...new Set(trials.map(({ length }) => length))].sort((a, b) => a - b);
  const ofLength = (length: number): Trial[] => trials.filter((trial) => trial.length === length);
  printTable(`${title}: games won with ${STRIKES} strikes`, [
    ['Letters', 'Words', 'Fixed order', 'Greedy', 'Solver', "Solver's mean strikes"],
    ...lengths.map((length) => [length === LONG ? `${LONG} or more` : length, ...summary(ofLength(length))]),
    ['All', ...summary(trials)],
  ]);
}

function summary(trials: readonly Trial[]): (string | number)[] {
  const rates = (['fixed', 'greedy', 'solver'] as const).map((player) =>
    percent(trials.filter((trial) => trial[player].won).length, trials.length),
  );
  const strikes = trials.reduce((sum, { solver }) => sum + solver.strikes, 0);
  return [trials.length, ...rates, (strikes / trials.length).toFixed(2)];
}

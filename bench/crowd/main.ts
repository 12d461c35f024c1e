import { fold } from '../../src/rules/letters.js';
import { loadAnswers } from '../../src/words/load.js';
import { Arguments } from '../arguments.js';
import { fairPlay, freeForAll, takingTurns } from './referees.js';
import { race, sharedBoard, simulate } from './simulate.js';

const USAGE = `Usage: npm run bench:crowd -- [ROUNDS] [--seed N]

  ROUNDS     For each row (2000)
  --seed N   For the words and the players (1)`;

const SIZES = [2, 5, 40];
const ROWS = [
  { name: 'No rules', format: sharedBoard(freeForAll), joker: true },
  { name: 'Fair play', format: sharedBoard(fairPlay), joker: true },
  { name: 'Fair play and turns', format: sharedBoard(takingTurns), joker: true },
  { name: 'Race', format: race, joker: true },
  { name: 'No rules, no joker', format: sharedBoard(freeForAll), joker: false },
  { name: 'Fair play, no joker', format: sharedBoard(fairPlay), joker: false },
];

const args = new Arguments(['rounds', 'seed'], USAGE);
const rounds = args.count('rounds', 2000);
const seed = args.count('seed', 1, 0);
const words = (await loadAnswers(undefined)).entries.map(({ word }) => fold(word));

const percent = (share: number): string => `${Math.round(share * 100)}%`;
const print = (people: string, game: string, ...figures: string[]): void =>
  console.log(people.padStart(6), '', game.padEnd(20), ...figures.map((figure) => figure.padStart(15)));

console.log(`A model of players: ${rounds} rounds a row on ${words.length} words, seed ${seed}\n`);
print('People', 'Game', 'Median length', 'Got a guess in', 'Won');
for (const size of SIZES) {
  for (const { name, format, joker } of ROWS) {
    const { medianSeconds, guessed, won } = simulate(format, { size, joker, rounds, seed }, words);
    print(String(size), name, `${medianSeconds.toFixed(1)} s`, percent(guessed), percent(won));
  }
}

import { alphabetOf, ENGLISH } from '../../src/languages/language.js';
import type { Alphabet } from '../../src/rules/alphabet.js';
import { type Game, outcomeOf, withGuess } from '../../src/rules/engine.js';
import { dodge } from '../../src/rules/evil.js';
import { DEFAULT_STRIKES, modeOf } from '../../src/rules/modes.js';
import { pick, type Random, seeded } from '../../src/rules/random.js';
import { positionOf } from '../../src/solver/position.js';
import { loadAnswers } from '../../src/words/load.js';
import { loadSolver } from '../../src/words/solvers.js';
import { percent, printTable } from '../markdown.js';
import { type Player, remembering } from './players.js';
import type { Split } from './splits.js';

const { defaults, lengths: EVIL_LENGTHS = [] } = modeOf({ mode: 'evil' });
const EVIL_STRIKES = defaults?.strikes ?? DEFAULT_STRIKES;

// Left alone, the solver would play one game over and over. People open in different ways, so it does too.
const OPENING_GUESSES = 2;
const OPENING_CHOICES = 6;

/** The games that the solver plays against evil mode in a language, for each of the mode's lengths. */
export async function playEvilRounds(language: string, size: number, split: Split) {
  const alphabet = alphabetOf(language);
  const solver = await loadSolver(language);
  const player = remembering(solver);
  const answers = (await loadAnswers(undefined, language)).entries.map(({ word }) => word);
  const random = seeded(split === 'reported' ? 1 : 2);
  const opener: Player = {
    async choose(position) {
      const { letters, fitting } = await solver.odds(position);
      return { ...pick(letters.slice(0, OPENING_CHOICES), random), fitting };
    },
  };

  const roundsOfEach = Math.ceil(size / EVIL_LENGTHS.length);
  const rows = [];
  for (const length of EVIL_LENGTHS) {
    const pool = answers.filter((word) => word.length === length);
    const games = [];
    for (let round = 0; round < roundsOfEach; round++)
      games.push(await playEvil(alphabet, pool, [opener, player], random));
    rows.push({ label: String(length), games });
  }
  return rows;
}

export async function measureEvil(size: number, split: Split): Promise<void> {
  const rows = await playEvilRounds(ENGLISH, size, split);
  rows.push({ label: 'All', games: rows.flatMap(({ games }) => games) });

  printTable(`Evil mode on the built-in answers: rounds that the solver wins with ${EVIL_STRIKES} strikes`, [
    ['Letters', 'Rounds', 'Different games', 'Won'],
    ...rows.map(({ label, games }) => [
      label,
      games.length,
      new Set(games.map(({ secret, guesses }) => [secret, ...guesses].join())).size,
      percent(games.filter((game) => outcomeOf(game) === 'won').length, games.length),
    ]),
  ]);
}

async function playEvil(
  alphabet: Alphabet,
  pool: string[],
  [opener, player]: [Player, Player],
  random: Random,
): Promise<Game> {
  let game: Game = {
    secret: pick(pool, random),
    alphabet,
    guesses: [],
    budget: { limit: EVIL_STRIKES, counts: 'misses' },
  };
  while (outcomeOf(game) === 'open') {
    const { letter } = await (game.guesses.length < OPENING_GUESSES ? opener : player).choose(positionOf(game));
    game = withGuess({ ...game, secret: dodge(pool, game, letter, random) }, letter);
  }
  return game;
}

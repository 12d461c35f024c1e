// What the players do before each picture is taken.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { wholeCourse } from '../../src/learning/course.js';
import { examplesPath } from '../../src/paths.js';
import { type Message, Player, type Reply } from '../../src/sandbox/index.js';

export interface Cast {
  readonly ada: Player;
  readonly bo: Player;
  /** Moves the clock on. */
  readonly wait: (seconds: number) => void;
}

export interface Scene {
  /** Of the file in docs/images. */
  readonly name: string;
  readonly channel: string;
  readonly width: number;
  readonly theme: 'dark' | 'light';
  play(cast: Cast): Promise<unknown>;
}

function messageOf({ message, text }: Reply): Message {
  if (!message) throw new Error(`A message was expected, and the reply was: ${text}`);
  return message;
}

async function takeTurns({ ada, bo, wait }: Cast, category: string, letters: string): Promise<void> {
  const board = messageOf(await ada.command('hangman', { category }));
  for (const [turn, letter] of Array.from(letters).entries()) {
    wait(5);
    await (turn % 2 === 0 ? ada : bo).tap(board, letter);
  }
}

async function race({ ada, bo, wait }: Cast): Promise<void> {
  const start = messageOf(await ada.command('hangman', { mode: 'race', category: 'nature' }));
  const runs = [
    { player: bo, letters: 'eaonlc' },
    { player: ada.neighbour('Cy'), letters: 'etaon' },
    { player: ada.neighbour('Di'), letters: 'esatoinl' },
  ];
  for (const { player, letters } of runs) {
    const board = messageOf(await player.tap(start, 'Join'));
    for (const letter of letters) {
      wait(2.9);
      await player.tap(board, letter);
    }
    await player.fill(await player.tap(board, 'Solve'), 'volcano');
  }
  await ada.tap(start, 'Finish');
}

/** Plays the course's first words out of sight, and takes up its first noun here. */
async function lesson({ ada }: Cast): Promise<void> {
  const atHome = new Player(ada.discord, ada.name, { dm: true });
  for (const { word, article } of wholeCourse('es')('en')) {
    if (article) break;
    await atHome.command('learn', { language: 'es' });
    await atHome.command('guess', { text: word });
  }
  const board = messageOf(await ada.command('learn'));
  for (const letter of 'eao') await ada.tap(board, letter);
}

async function arrayMath({ ada }: Cast): Promise<void> {
  const example = async (name: string) => ({ name, bytes: await readFile(join(examplesPath, name)) });
  await ada.command('arraymath', { x: await example('x20.dat'), y: await example('y20.dat') });
}

export const SCENES: readonly Scene[] = [
  {
    name: 'board',
    channel: 'general',
    width: 860,
    theme: 'dark',
    play: (cast) => takeTurns(cast, 'buildings', 'eatrohns'),
  },
  { name: 'phone', channel: 'games', width: 360, theme: 'light', play: (cast) => takeTurns(cast, 'animals', 'eatin') },
  { name: 'menu', channel: 'lobby', width: 360, theme: 'dark', play: ({ ada }) => ada.command('help') },
  { name: 'learn', channel: 'study', width: 360, theme: 'light', play: lesson },
  { name: 'race', channel: 'races', width: 490, theme: 'dark', play: race },
  { name: 'arraymath', channel: 'numbers', width: 490, theme: 'dark', play: arrayMath },
];

// Makes up word files for /learn.
import type { Player, Reply } from '../../src/sandbox/index.js';
import { unexpected } from './round.js';

const LETTERS = 'abcdefghijklmnopqrst';

/** A different word for each number. */
const wordFor = (n: number): string =>
  Array.from(n.toString(LETTERS.length).padStart(6, '0'), (digit) => LETTERS[parseInt(digit, LETTERS.length)]).join('');

/** So many words with their meanings, from the word with this number on. */
export const deckFile = (size: number, first = 0): string =>
  Array.from({ length: size }, (_, n) => `${wordFor(first + n)}\tthe thing that has number ${first + n}`).join('\n');

export function expectFirstBoard(reply: Reply): void {
  if (!reply.text.includes('**1 of 10**')) throw unexpected("a sitting's first board", reply);
}

export async function bringDeck(player: Player, bytes: string): Promise<void> {
  expectFirstBoard(await player.command('learn', { language: 'en', file: { name: 'deck.txt', bytes } }));
}

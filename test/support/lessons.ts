// Plays sittings and homework as a learner would.
import { labelsOf } from './boards.js';

export const fileOf = (words, name = 'deck.txt') => ({
  name,
  bytes: Object.entries(words)
    .map((pair) => pair.join('\t'))
    .join('\n'),
});

/** In any language, the prompt follows the first bold label of the word's embed. */
export const promptOf = (board) => /^\*\*[^*]+\*\* (.+)/m.exec(board.embeds[1].description)[1];

export const positionOf = (board) => /\*\*(\d+ \S+ \d+)\*\*/.exec(board.text)?.[1];

export const isOpenBoard = (message) => message.embeds.length === 2;

/** Taps the keys, and then types the word unless it is null, which gives up. */
export async function answer(player, board, word, keys = '') {
  for (const key of keys) await player.tap(board, key);
  if (isOpenBoard(board)) await (word ? player.command('guess', { text: word }) : player.tap(board, 'Give up'));
  await player.discord.idle();
  return board;
}

/** Plays from a board to the screen after the last. `keysFor` gives the wrong keys for a word, or null to give it up. */
export async function playThrough(player, first, words, keysFor = () => '') {
  const asked = [];
  let message = first;
  while (isOpenBoard(message)) {
    const word = Object.keys(words).find((one) => words[one] === promptOf(message));
    const keys = keysFor(word, asked.includes(word));
    asked.push(word);
    await answer(player, message, keys === null ? null : word, keys ?? '');
    ({ message } = await player.tap(message, labelsOf(message)[0]));
  }
  return { asked, end: message };
}

export const exportOf = async (player) => JSON.parse((await player.command('privacy export')).message.files[0].bytes);

// Reads and plays boards as a person would.
import { expect } from 'vitest';

export const titleOf = (message) => message.embeds[0]?.title ?? '';

export const maskOf = (message) => /### `(.+)`/.exec(message.text)?.[1].replaceAll(' ', '');

const strikesOf = (message) => Number.parseInt(message.field('Strikes'));

export const stateOf = (message) => [maskOf(message), strikesOf(message)];

/** The word that an ending or a contest's card gives away. */
export const wordOf = (message) => /The word was\s+### (.+)/.exec(message.text)?.[1];

export const clueOf = (board) => /^\*\*Clue:\*\* (.+)/m.exec(board.embeds[1].description)?.[1];

/** The meaning on an open board, whether it is a prompt or a hint. */
export const meaningOf = (board) => /^\*\*Meaning:\*\* (.+)/m.exec(board.embeds[1].description)?.[1];

/** What stands above an open board's line of facts: who took which hint, and the meaning without its label. */
export const hintOf = (board) =>
  board.embeds[1].description.replace(/\n?.*\n### [^]*/, '').replace('**Meaning:** ', '');

/** An ending's scores, without the badges under them. */
export const pointsOn = (board, heading = 'Points') => board.field(heading)?.split('\n')[0].replaceAll('\u00a0', ' ');

/** The running totals that end a round of a Play again chain. */
export const totalsOn = (board) => board.field('After')?.replaceAll('\u00a0', ' ');

export const reviewOf = async (player, board) => (await player.tap(board, 'Review')).message;

/** Like `stateOf` for a round that is over: its word, and the strikes that Review lists. */
export async function endOf(player, board) {
  const { text } = await reviewOf(player, board);
  return [wordOf(board), text.match(/^❌/gm)?.length ?? 0];
}

export const labelsOf = (message) => message.controls.filter(({ disabled }) => !disabled).map(({ label }) => label);

/** Taps each key in turn, and gives the board back. */
export async function tapAll(player, board, keys) {
  for (const key of keys) await player.tap(board, key);
  return board;
}

export const startRound = async (player, options) => (await player.command('hangman', options)).message;

/** Starts a round and taps the keys on it. */
export const playRound = async (player, keys, options) => tapAll(player, await startRound(player, options), keys);

const ON_FIRST_SCREEN = /^(Played|Wins|Points|Rating|Badges|Next badge)/;

/** Figures of /stats, from its first screen or from Details. Someone with no rating has no such figure. */
export async function statsOf(player, ...names) {
  const { message } = await player.command('stats');
  const details = names.every((name) => ON_FIRST_SCREEN.test(name)) ? null : await player.tap(message, 'Details');
  const detail = (name) =>
    new RegExp(`^${name}.* · \\*\\*(.+)\\*\\*$`, 'm').exec(details.text)?.[1] ?? details.message.field(name);
  return names.map((name) => (ON_FIRST_SCREEN.test(name) ? message.field(name) : detail(name)));
}

/** Chooses Give up and confirms it. */
export async function giveUp(player, board) {
  const asked = await player.tap(board, 'Give up');
  await player.discord.idle();
  await player.tap(asked.messages.at(-1), 'Yes, give up');
  await player.discord.idle();
}

/** Taps Cancel on a contest's card and confirms it. */
export async function callOff(player, card) {
  const asked = await player.tap(card, 'Cancel');
  await player.discord.idle();
  await player.tap(asked.messages.at(-1), 'Yes, cancel');
  await player.discord.idle();
}

export const erase = async (player) => player.tap((await player.command('privacy delete')).message, 'Delete my data');

/** Taps a card's button, and gives the private board that comes of it, as the answer or after a redrawn card. */
export async function openBoard(player, card, label = 'My board') {
  const reply = await player.tap(card, label);
  await player.discord.idle();
  const board = reply.messages.find((message) => message.private && message.embeds.length > 0);
  expect(board, reply.note).toBeDefined();
  return board;
}

import type { Control, Message } from '../discord/message.js';
import { inLocale, menuOf } from '../player/definitions.js';
import { NotPossible } from '../player/errors.js';
import { findByLabel, wordsOf } from '../player/labels.js';
import type { Player } from '../player/player.js';
import type { Reply } from '../player/reply.js';
import { isKey } from './draw.js';
import { findEntry, readOptions } from './slash-command.js';

interface Tap {
  readonly message: Message;
  readonly control: Control;
  /** Goes into the form that the tap opens. */
  readonly answer?: string;
}

/** What a line without a slash stands for. */
type Meaning = Tap | 'guess';

const enabled = (message: Message): Control[] => message.controls.filter(({ disabled }) => !disabled);
const isNumber = (text: string): boolean => /^\p{N}+$/u.test(text);
const usedAt = (id: string, { lastUsedBy }: Message): number => lastUsedBy.get(id) ?? -Number.MAX_VALUE;
const keysOf = (message: Message): Control[] => enabled(message).filter(({ label }) => isKey(label));

/** Its label may be in another language. */
const solveButtonOf = (board: Message) =>
  enabled(board).find(({ customId, label }) => customId.startsWith('solve:') || wordsOf(label) === 'solve');

/** Of the open boards that take such text, the one that this person used last, or else the newest. */
function boardFor({ id, screen }: Player, text: string): Message | undefined {
  const open = screen.filter((message) => keysOf(message).length > 0);
  const fitting = open.filter((board) => keysOf(board).some(({ label }) => isNumber(label) === isNumber(text)));
  return fitting.sort((a, b) => usedAt(id, a) - usedAt(id, b)).at(-1);
}

/** Searches from the last of `messages`. Only there is a part of a label enough. */
function findLabelled(messages: readonly Message[], text: string): Tap | undefined {
  const wanted = wordsOf(text);
  const tappable = messages.filter((message) => enabled(message).length > 0).reverse();
  for (const [age, message] of tappable.entries()) {
    const controls = enabled(message);
    let control = controls.find(({ label }) => wordsOf(label) === wanted);
    if (age === 0 && !isKey(text)) {
      control ??= controls.find(({ label }) => wordsOf(label).startsWith(`${wanted} `)) ?? findByLabel(controls, text);
    }
    if (control) return { message, control };
  }
  return undefined;
}

/** A label that several messages hold means the one that this person used last. */
function findForPlayer({ id, screen }: Player, text: string): Tap | undefined {
  const tappable = screen.filter((message) => enabled(message).length > 0);
  const latest = tappable.sort((a, b) => usedAt(id, a) - usedAt(id, b)).slice(-1);
  return findLabelled(latest, text) ?? findLabelled(screen, text);
}

function meaningOfKey(board: Message, key: string): Meaning {
  const control = findByLabel(enabled(board), key);
  if (control) return { message: board, control };
  // /guess may play in the channel's round, which neither a private board nor one of digits is.
  if (!board.private && !isNumber(key)) return 'guess';
  throw new NotPossible(`${key.toUpperCase()} has been tried, or is not on this keypad.`);
}

function meaningOfWord(player: Player, board: Message, word: string): Meaning {
  // A question just put to this person, such as a confirmation, is what they are answering.
  const question = player.screen
    .filter(({ author }) => !author)
    .slice(-1)
    .filter((last) => last.private && last.edits === 0 && !keysOf(last).length);
  const solve = solveButtonOf(board);
  return findLabelled(question, word) ?? (solve ? { message: board, control: solve, answer: word } : 'guess');
}

/** Beside an open board, one word is always an answer, since `share` or `cancel` may be the one. */
function meaningOf(player: Player, text: string): Meaning {
  const [, bracketed] = /^\[(.+)\]$/.exec(text) ?? [];
  const [first = '', ...rest] = text.split(/\s+/);
  const isOneWord = bracketed === undefined && rest.length === 0;
  const board = boardFor(player, rest.at(-1) ?? text);
  if (board && isOneWord) return isKey(text) ? meaningOfKey(board, text) : meaningOfWord(player, board, text);

  const labelled = findForPlayer(player, bracketed ?? text);
  if (labelled) return labelled;
  if (isOneWord) throw new NotPossible('No board is open here for that. Type /hangman to start a round, or :help.');

  const solve = board && solveButtonOf(board);
  if (solve && ['solve', wordsOf(solve.label)].includes(wordsOf(first)))
    return { message: board, control: solve, answer: rest.join(' ') };
  throw new NotPossible(
    `Nothing here is labelled "${bracketed ?? text}". Type one letter, one word or a label, or :help.`,
  );
}

/** Does what a typed line stands for: a slash command, a tap or a guess. */
export async function typeLine(player: Player, line: string): Promise<Reply> {
  if (line.startsWith('/')) {
    const { entry, rest } = findEntry(
      menuOf(player.discord.commands.map((one) => inLocale(one, player.seat.locale))),
      line,
    );
    return player.command(entry.path, readOptions(entry, rest));
  }
  const meaning = meaningOf(player, line);
  if (meaning === 'guess') return player.command('guess', { text: line });
  const reply = await player.tap(meaning.message, meaning.control);
  return reply.form && meaning.answer !== undefined ? player.fill(reply, meaning.answer) : reply;
}

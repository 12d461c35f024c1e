import type { Control, Message } from '../discord/message.js';
import { menuOf } from '../player/definitions.js';
import { NotPossible } from '../player/errors.js';
import { findByLabel, wordsOf } from '../player/labels.js';
import type { Player } from '../player/player.js';
import type { Reply } from '../player/reply.js';
import { isKey } from './draw.js';
import { findEntry, readOptions } from './slash-command.js';

/** What a line without a slash stands for. `answer` goes into the form that the tap opens. */
type Meaning =
  | { readonly kind: 'tap'; readonly message: Message; readonly control: Control; readonly answer?: string }
  | { readonly kind: 'guess' };

const isBoard = (message: Message): boolean => message.controls.some(({ label }) => isKey(label));
const enabled = (message: Message): Control[] => message.controls.filter(({ disabled }) => !disabled);

/** The more likely that a word is a guess, the more of a label it must be: "play" must not tap an old "Play again". */
function findLabelled(screen: readonly Message[], text: string): Extract<Meaning, { kind: 'tap' }> | undefined {
  const wanted = wordsOf(text);
  const tappable = screen.filter((message) => enabled(message).length > 0).reverse();
  for (const [age, message] of tappable.entries()) {
    const controls = enabled(message);
    let control = controls.find(({ label }) => wordsOf(label) === wanted);
    if (age === 0) control ??= controls.find(({ label }) => wordsOf(label).startsWith(`${wanted} `));
    if (age === 0 && !isBoard(message)) control ??= findByLabel(controls, text);
    if (control) return { kind: 'tap', message, control };
  }
  return undefined;
}

function meaningOfKey(board: Message, key: string): Meaning {
  const control = findByLabel(enabled(board), key);
  if (control) return { kind: 'tap', message: board, control };
  // /guess plays in the channel's round, which a private board is not.
  if (board.private) throw new NotPossible(`${key.toUpperCase()} has been tried, or is not on this keypad.`);
  return { kind: 'guess' };
}

/** A key, then a control's label, then a whole word. `screen` is oldest first. */
function meaningOf(screen: readonly Message[], text: string): Meaning {
  const board = screen.findLast(isBoard);
  if (board && isKey(text)) return meaningOfKey(board, text);

  const labelled = isKey(text) ? undefined : findLabelled(screen, text);
  if (labelled) return labelled;

  const [first = '', ...rest] = text.split(/\s+/);
  if (rest.length > 0) {
    const opener = isKey(first) ? undefined : findLabelled(screen, first);
    if (opener) return { ...opener, answer: rest.join(' ') };
    throw new NotPossible(`Nothing here is labelled "${text}". Type one letter, one word or a label, or :help.`);
  }

  if (!board) throw new NotPossible('No board is open here. Type /hangman to start a round, or :help.');
  const solve = Array.from(text).length > 1 ? findByLabel(enabled(board), 'solve') : undefined;
  return solve ? { kind: 'tap', message: board, control: solve, answer: text } : { kind: 'guess' };
}

/** Does what a typed line stands for: a slash command, a tap or a guess. */
export async function typeLine(player: Player, line: string): Promise<Reply> {
  if (line.startsWith('/')) {
    const { entry, rest } = findEntry(menuOf(player.discord.commands), line);
    return player.command(entry.path, readOptions(entry, rest));
  }
  const meaning = meaningOf(player.screen, line);
  if (meaning.kind === 'guess') return player.command('guess', { text: line });
  const reply = await player.tap(meaning.message, meaning.control);
  return reply.form && meaning.answer !== undefined ? player.fill(reply, meaning.answer) : reply;
}

import { type APISelectMenuOption, ButtonStyle, ComponentType } from 'discord.js';
import { NO_SERVER } from '../discord/actor.js';
import type { Row } from '../discord/reply.js';
import { DIGITS } from '../rules/digits.js';
import { isPrivate, SUPPLIED_MODES } from '../rules/round.js';
import { type Action, actionId } from './actions.js';
import type { Board } from './board-state.js';
import { type Button, button, present, row } from './parts.js';

// A message holds five rows, so the rarest letters share a select with the lesser actions.
const COMMON_LETTERS = Array.from('abcdefghilmnoprstuy');
const RARE_LETTERS = Array.from('jkqvwxz');
const ROW_LENGTH = 5;

interface MenuAction extends APISelectMenuOption {
  readonly value: Action;
}

const HINT: MenuAction = { value: 'hint', label: 'Hint', description: 'Show the meaning, for half the points' };
const GIVE_UP: MenuAction = { value: 'giveup', label: 'Give up', description: 'End the round and take a loss' };
const CANCEL: MenuAction = {
  value: 'cancel',
  label: 'Cancel round',
  description: 'Moderators: end it without the word',
};

export const canBeCancelled = (board: Board): boolean => !isPrivate(board.mode) && board.guildId !== NO_SERVER;

function keyButton(board: Board, key: string): Button {
  const tried = board.guesses.find(({ guess }) => guess === key);
  const style = tried && (tried.hit ? ButtonStyle.Success : ButtonStyle.Danger);
  return button(key.toUpperCase(), actionId('key', board.id, key), style, tried && true);
}

function inRows(buttons: readonly Button[]): Row[] {
  return Array.from({ length: buttons.length / ROW_LENGTH }, (_, n) =>
    row(...buttons.slice(n * ROW_LENGTH, (n + 1) * ROW_LENGTH)),
  );
}

function letterKeypad(board: Board): Row[] {
  const letters = RARE_LETTERS.filter((letter) => !board.guesses.some(({ guess }) => guess === letter));
  const actions = present([board.offersHint && !board.hinted && HINT, GIVE_UP]);
  const menu = row({
    type: ComponentType.StringSelect,
    custom_id: actionId('menu', board.id),
    placeholder: present([letters.join(' ').toUpperCase(), ...actions.map(({ label }) => label)]).join(' · '),
    options: present([
      ...letters.map((value) => ({ value, label: value.toUpperCase() })),
      ...actions,
      canBeCancelled(board) && CANCEL,
    ]),
  });
  // Not in the select: after its form was dismissed, the entry would stay chosen and could not be chosen again.
  const solve = button('Solve', actionId('solve', board.id), ButtonStyle.Primary);
  return [...inRows([...COMMON_LETTERS.map((key) => keyButton(board, key)), solve]), menu];
}

function digitKeypad(board: Board): Row[] {
  const actions = present([GIVE_UP, canBeCancelled(board) && CANCEL]);
  return [
    ...inRows(DIGITS.map((key) => keyButton(board, key))),
    row(...actions.map(({ label, value }) => button(label, actionId(value, board.id)))),
  ];
}

function endButtons({ id, mode, status, asked, guesses }: Board): Row[] {
  // A form cannot wait for the store, so its button carries all that the form needs.
  const again = SUPPLIED_MODES.includes(mode) ? actionId('compose', id, mode, asked.strikes) : actionId('again', id);
  const buttons = present([
    mode === 'daily' && button('Share', actionId('share', id), ButtonStyle.Primary),
    mode !== 'daily' && mode !== 'racer' && button('Play again', again, ButtonStyle.Primary),
    mode !== 'digits' && status !== 'cancelled' && guesses.length > 0 && button('Review', actionId('review', id)),
  ]);
  return buttons.length > 0 ? [row(...buttons)] : [];
}

export function controlsOf(board: Board): Row[] {
  if (board.status !== 'open') return endButtons(board);
  return board.mode === 'digits' ? digitKeypad(board) : letterKeypad(board);
}

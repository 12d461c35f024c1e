// The controls under a running round's board.
import { ButtonStyle, ComponentType } from 'discord.js';
import type { ActionRow } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import { alphabetOf } from '../languages/language.js';
import { DIGITS } from '../rules/digits.js';
import { modeOf } from '../rules/modes.js';
import { isSelfModerated, kindOf } from '../rules/place.js';
import { isPrivate } from '../rules/round.js';
import { LETTER_HINT_COST, worthOf } from '../rules/scoring.js';
import { IDS } from './ids.js';
import { type Button, button, inRows, present, row } from './parts.js';
import type { Board } from './projection.js';
import { percent } from './text.js';

const ROW_LENGTH = 5;

/** Whether anyone who sees the board may take it down. */
export const isModerated = (board: Board): boolean =>
  isSelfModerated(board.placeId) ? board.holdsMembersText : !isPrivate(board) && kindOf(board.placeId).moderated;

const triedOn = ({ guesses, givenLetter }: Board, key: string): { hit: boolean } | undefined =>
  key === givenLetter?.key ? { hit: true } : guesses.find(({ guess }) => guess === key);

function keyButton(board: Board, key: string): Button {
  const tried = triedOn(board, key);
  const style = tried && (tried.hit ? ButtonStyle.Success : ButtonStyle.Danger);
  return button(key.toUpperCase(), IDS.key({ roundId: board.id, key }), style, tried && true);
}

function hintEntry(t: Translate, board: Board) {
  const { nextHint, difficulty, maxStrikes } = board;
  const label = t('controls.hint');
  if (nextHint && modeOf(board).teaches) return { value: 'letter', label, description: t('controls.about.freeLetter') };
  if (nextHint === 'letter')
    return { value: 'letter', label, description: t('controls.about.letter', { cost: percent(t, LETTER_HINT_COST) }) };
  const points = Math.round(worthOf(difficulty, 'meaning', maxStrikes));
  return nextHint && { value: 'hint', label, description: t('controls.about.meaning', { points }) };
}

/** A message holds five rows, so the rarest letters share a menu with the lesser actions. */
function letterKeypad(t: Translate, board: Board): ActionRow[] {
  const { letters } = board.alphabet;
  // Each language has as many keys as fit beside its own Solve, and a learner's Solve is not in the word's language.
  const buttons = board.alphabet.buttons.slice(0, alphabetOf(t.language).buttons.length);
  const isLeft = (letter: string) => !buttons.includes(letter) && !triedOn(board, letter);
  const rare = Array.from(letters).filter(isLeft);
  const hint = hintEntry(t, board);
  const giveUp = {
    value: 'giveup',
    label: t('controls.giveup'),
    description: t(`controls.about.${modeOf(board).teaches ? 'showWord' : board.ranked ? 'giveup' : 'giveupUnranked'}`),
  };
  const cancel = t(isSelfModerated(board.placeId) ? 'controls.about.cancelByAnyone' : 'controls.about.cancel');
  const menu = row({
    type: ComponentType.StringSelect,
    custom_id: IDS.menu({ roundId: board.id }),
    // A phone cuts off the end of this.
    placeholder: present([hint && `💡 ${hint.label}`, rare.join(' ').toUpperCase(), giveUp.label]).join(' · '),
    options: present([
      hint && { ...hint, emoji: { name: '💡' } },
      ...rare.map((value) => ({ value, label: value.toUpperCase() })),
      giveUp,
      isModerated(board) && { value: 'cancel', label: t('controls.cancel'), description: cancel },
      board.frame.entry,
    ]),
  });
  // Not in the menu: after its form was dismissed, the entry would stay chosen and could not be chosen again.
  const solveId = IDS.solve({ roundId: board.id, language: board.learnersLanguage });
  const solve = button(t('controls.solve'), solveId, ButtonStyle.Primary);
  return [...inRows([...Array.from(buttons, (key) => keyButton(board, key)), solve], ROW_LENGTH), menu];
}

function digitKeypad(t: Translate, board: Board): ActionRow[] {
  const actions = present([
    button(t('controls.giveup'), IDS.giveup({ roundId: board.id })),
    isModerated(board) && button(t('controls.cancel'), IDS.cancel({ sessionId: board.id })),
  ]);
  return [
    ...inRows(
      DIGITS.map((key) => keyButton(board, key)),
      ROW_LENGTH,
    ),
    row(...actions),
  ];
}

export const keypadOf = (t: Translate, board: Board): ActionRow[] =>
  modeOf(board).keys === 'digit' ? digitKeypad(t, board) : letterKeypad(t, board);

/** For a message that holds a member's text and belongs to no round. `phraseId` is a stored phrase to drop with it. */
export const hideButton = (t: Translate, placeId: string, phraseId: string | null = null): Button | false =>
  kindOf(placeId).shared && button(t('controls.hide'), IDS.hide({ phraseId }));

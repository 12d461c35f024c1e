// The custom id of every control of a contest. Each has its handler in commands/controls.
import { customId, ifGiven, text, whole } from '../../discord/custom-id.js';

const stage = { stageId: text };
const contest = { contestId: text };

/** `after` is the position of the word whose board holds the button. */
export const CONTEST_IDS = {
  // A race or a match has a card for each stage.
  join: customId('join', stage),
  finish: customId('finish', stage),
  next: customId('next', stage),
  hold: customId('hold', contest),
  release: customId('release', contest),
  onward: customId('onward', { ...contest, after: whole() }),
  practise: customId('practise', { ...contest, after: whole() }),
  /** Under a practised word: puts the missed ones into a deck. */
  keep: customId('keep', contest),
  report: customId('report', contest),

  // On a note to someone who guessed before they had opened their board.
  deal: customId('deal', stage),

  // A contest with seats has one card, whose controls act on its newest stage.
  accept: customId('accept', contest),
  decline: customId('decline', contest),
  enter: customId('enter', contest),
  leave: customId('leave', contest),
  begin: customId('begin', contest),
  board: customId('board', { ...contest, after: ifGiven(whole()) }),
  // The first only asks, and the second is the answer.
  calloff: customId('calloff', contest),
  abandon: customId('abandon', contest),
  rematch: customId('rematch', contest),
};

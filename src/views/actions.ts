import { customId } from '../discord/custom-id.js';

/** What a control on a board can do. Each is the prefix of a custom id whose first argument is the round. */
export type Action =
  | 'key'
  | 'menu'
  | 'solve'
  | 'answer'
  | 'hint'
  | 'giveup'
  | 'surrender'
  | 'resume'
  | 'cancel'
  | 'again'
  | 'compose'
  | 'review'
  | 'share'
  | 'join'
  | 'finish'
  | 'next';

export const actionId = (action: Action, roundId: string, ...more: (string | number | null)[]): string =>
  customId(action, roundId, ...more);

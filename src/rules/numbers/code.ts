// What programming languages put around an array. Only known names go, so that sqrt(2) is never read as 2.
import type { Steps } from '../steps.js';
import { replace } from './walk.js';

const CONSTRUCTOR =
  /\b(?:(?:np|numpy|pd|torch)\.)?(?:array|asarray|tensor|series|list|listof|arrayof|c|vec!|decimal|any|(?:float|u?int)\d{0,3})[([]|\bnew \w{1,10} ?\[\]|\(\//gi;
const TRAILER = /\b(?:dtype|shape|device|requires_grad) ?= ?(?:\([\d, ]{0,40}\)|[\w.:'"]{1,40})|\/\)| [\\&]$/g;
/** The type in C's 1.5f, R's 2L and Julia's 1.5f0, where the f also starts an exponent. */
const TYPE_SUFFIX = /(?<=\d\.?)(?:[fFL](?![\w-])|(?<=\.\d{1,20})(f)(?=-?\d))/g;

export const opensArray = (text: string): boolean => /[[{]/.test(text) || text.search(CONSTRUCTOR) >= 0;

/** Leaves the numbers in plain brackets. */
export function* withoutCode(text: string, inArray: boolean): Steps<string> {
  if (!/[a-df-z/\\&]/i.test(text)) return text;
  const bare = yield* replace(yield* replace(text, CONSTRUCTOR, () => '['), TRAILER, () => ' ');
  return inArray ? yield* replace(bare, TYPE_SUFFIX, ([, exponent]) => (exponent ? 'e' : '')) : bare;
}

/** The same for the start of a line, which is short enough to do at once. */
export const withoutNames = (text: string): string => text.replace(CONSTRUCTOR, '[').replace(TRAILER, ' ');

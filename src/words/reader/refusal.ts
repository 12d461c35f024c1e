// Why a word file gave no list at all.
import { MAX_UNPACKED_MEGABYTES } from '../../files/formats.js';
import type { Translate } from '../../languages/catalogue.js';
import { MAX_LIST_CHARACTERS, MAX_LIST_WORDS } from '../../rules/place.js';
import type { ListProblem } from '../worker.js';

/** `file` is its name as it is to be shown. */
export function explainFile(t: Translate, file: string, refusal: ListProblem): string {
  if ('found' in refusal) return t(`files.${refusal.problem}`, { file, found: refusal.found, most: MAX_LIST_WORDS });
  return t(`files.${refusal.problem}`, { file, megabytes: MAX_UNPACKED_MEGABYTES, most: MAX_LIST_CHARACTERS });
}

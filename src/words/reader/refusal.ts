// Why a word file gave no list at all.
import { MAX_UNPACKED_MEGABYTES } from '../../files/formats.js';
import type { Translate } from '../../languages/catalogue.js';
import { MAX_LIST_CHARACTERS, MAX_LIST_WORDS } from '../../rules/place.js';
import type { ListProblem } from '../worker.js';

/** `file` is its name as it is to be shown. */
export function explainFile(t: Translate, file: string, refusal: ListProblem): string {
  switch (refusal.problem) {
    case 'code-page':
    case 'broken-json':
    case 'broken-yaml':
      return t(`lists.refusal.${refusal.problem}`, { file });
    case 'too-many-lines':
    case 'too-many-words':
      return t(`lists.refusal.${refusal.problem}`, { file, found: refusal.found, most: MAX_LIST_WORDS });
    case 'too-much-text':
      return t('lists.refusal.too-much-text', { file, most: MAX_LIST_CHARACTERS });
    default:
      return t(`files.${refusal.problem}`, { file, megabytes: MAX_UNPACKED_MEGABYTES });
  }
}

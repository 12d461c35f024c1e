// Why a word file gave no list at all.
import { MAX_UNPACKED_MEGABYTES } from '../../files/formats.js';
import type { Translate } from '../../languages/catalogue.js';
import { MAX_LIST_CHARACTERS, MAX_LIST_WORDS } from '../../rules/place.js';
import type { ListProblem } from '../worker.js';

const COLUMNS_SHOWN = 10;

/** `file` is its name as it is to be shown, and `quote` makes text from inside it fit to show. */
export function explainFile(t: Translate, file: string, refusal: ListProblem, quote: (text: string) => string): string {
  switch (refusal.problem) {
    case 'code-page':
      return t('lists.refusal.code-page', { file, word: quote(refusal.word), language: refusal.language });
    case 'no-such-column': {
      const columns = refusal.columns.slice(0, COLUMNS_SHOWN).map((name, n) => `${n + 1} ${quote(name)}`);
      return t('lists.refusal.no-such-column', { file, columns });
    }
    case 'too-many-lines':
    case 'too-many-words':
      return t(`lists.refusal.${refusal.problem}`, { file, found: refusal.found, most: MAX_LIST_WORDS });
    case 'too-much-text':
      return t('lists.refusal.too-much-text', { file, most: MAX_LIST_CHARACTERS });
    default:
      return t(`files.${refusal.problem}`, { file, megabytes: MAX_UNPACKED_MEGABYTES });
  }
}

// A file that is not Unicode is decoded as Western European. In any other code page its letters come out as others.
import type { Alphabet } from '../../rules/alphabet.js';

const WESTERN = 'àáâãäåæçèéêëìíîïñòóôõöøùúûüÿßœ';
/** The marks of ordinary text, and those of them that may stand inside a word. */
const MARKS = '«»“”„‚‹›¡¿°ªº€£§©®™²³½¼¾×÷±µ•';
const INNER_MARKS = '‘’´·–—…\u00a0\u00ad';

const SIGNS_OF_GARBLING = [
  new RegExp(`[^\\0-\\x7f${WESTERN}${WESTERN.toUpperCase().replace('Ÿ', '')}${MARKS}${INNER_MARKS}]`, 'u'),
  new RegExp(`\\p{L}[${MARKS}]\\p{L}|\\p{L}[„‚¿¡£§]|\\p{Ll}Æ|[³£¾]\\p{L}`, 'u'),
  // Cyrillic, Greek and Hebrew come out as nothing but accented letters.
  new RegExp(`[${WESTERN}]{3}|^(?!çà)[${WESTERN}]{2}$`, 'iu'),
  // The ě, ů, č, ć and ń of Central Europe, where no Western language has what they come out as.
  /[ìù]\p{L}|^è[aeiouí]|[aeiy]æ$|ñ(?![aeiouáéíóú])/iu,
];

/** The first word of a text from a legacy code page that a list in this alphabet would never hold. */
export function garbledWordIn(text: string, { letters }: Alphabet): string | undefined {
  const signs = letters.includes('a') ? SIGNS_OF_GARBLING : [/(?![a-z])\p{L}/iu, ...SIGNS_OF_GARBLING];
  return text
    .replace(/^#.*/gm, '')
    .split(/[\0-\x2f:;|]+/)
    .find((word) => signs.some((sign) => sign.test(word)));
}

/** A Mac's ñ, ó and í come out as marks that a meaning may hold, but not a word. Spanish has no apostrophe. */
export const isGarbledEntry = (word: string, { letters }: Alphabet): boolean =>
  (letters.includes('ñ') ? /\p{L}[–—’]\p{L}/u : /\p{L}[–—]\p{L}/u).test(word);

/** Spoilt before the file was saved: `ni?o`, a Mac's `av™`, or UTF-8 that was opened as Western European, as in `cafÃ©`. */
export const isSpoilt = (word: string): boolean => /\p{L}(?:\?+\p{L}|™)|\p{Ll}[ÃÂ]|^Ã[^a-zA-Z]/u.test(word);

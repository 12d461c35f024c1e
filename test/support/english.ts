// The functions that take an alphabet, in English.
import { alphabetOf, ENGLISH } from '../../src/languages/language.js';
import * as letters from '../../src/rules/alphabet.js';
import * as blocklist from '../../src/words/blocklist.js';
import * as hint from '../../src/words/hint.js';

export const alphabet = alphabetOf(ENGLISH);
export const LETTERS = alphabet.letters;

export const fold = (text) => letters.fold(text, alphabet);
export const readWord = (text) => letters.readWord(text, alphabet);
export const wordsOf = (text) => blocklist.wordsOf(text, alphabet);
export const isOffensive = (text) => blocklist.builtInBlocklist(ENGLISH).isIn(text);
export const conceal = (meaning, word) => hint.conceal(meaning, word, alphabet);
export const secretOf = (secret) => ({ secret, alphabet });

import { NO_CHOICES } from '../../src/words/reader/choices.js';
import { readWordFile, readWordText } from '../../src/words/reader/read.js';

const REQUEST = { ...NO_CHOICES, language: null, defaultLanguage: 'en', allowsPhrases: true, mostLines: Infinity };

export const readText = (text, more) => readWordText(text, { ...REQUEST, ...more });
export const readBytes = (bytes, more) => readWordFile(bytes, { ...REQUEST, ...more });

/** Each entry as `Word` or `Word=meaning`. */
export const pairsOf = ({ entries }) =>
  entries.map(({ word, spelling, meaning }) => (spelling ?? word) + (meaning ? `=${meaning}` : ''));

import { readNumbers } from '../../src/arraymath/reader/read.js';

export const read = (text, mark?, column?) => readNumbers(text, { mark, columns: column ? [column] : [] });

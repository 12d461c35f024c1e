// Flash cards and quizzes are often exported with their HTML, whatever the kind of file.
import { decodeHTML } from 'entities/decode';
import type { Row } from './rows.js';

const HTML = /&(?:nbsp|amp|quot|#\d+);|<\/?(?:a|b|i|u|p|br|em|div|img|li|ol|ul|span|font|strong|sub|sup)\b[^<>]*>/i;

export const hasHtml = (text: string): boolean => HTML.test(text);

/** A flash card's text, without its formatting and cloze marks. */
export const withoutHtml = (cell: string): string =>
  decodeHTML(
    cell
      .replace(/<(?:br|\/?div|\/?p|\/?li)\b[^<>]*>/gi, ' ')
      .replace(/<[^<>]*>/g, '')
      .replace(/\{\{c\d+::([^:{}]*)[^{}]*\}\}/g, '$1'),
  );

/** If any cell has HTML, all are read as HTML. Otherwise a `<` or an `&` is only text. */
export const plainRows = (rows: readonly Row[]): readonly Row[] =>
  rows.some(({ cells }) => cells.some(hasHtml))
    ? rows.map(({ line, cells }) => ({ line, cells: cells.map(withoutHtml) }))
    : rows;

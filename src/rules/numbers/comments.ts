import { faultAt, type AddRemark, type Excerpt } from './list.js';
import type { Steps } from '../steps.js';
import { replace } from './walk.js';

// A mark starts a comment only where it cannot be part of a value, as it is in #N/A, #DIV/0!, 1.#INF, 1//2, 5 % and 5!.
const LINE_MARKS = [
  String.raw`(?<!\d\.)#(?![¡¿]?[\p{Lu}\d/]{2,12}[!?]|N/?[ABDV]\b)`,
  String.raw`(?<![\d:])//`,
  String.raw`^ {0,40}(?:[%!]|(?:--|;) (?=\p{L}))`,
  String.raw`(?<=[ \t;\]])(?:[%!]|--)(?= ?\p{L})`,
];
const COMMENT = new RegExp(String.raw`(?:${LINE_MARKS.join('|')})(.*)|(?<!\p{L})/\*[^]*?(?:\*/|(?![^]))`, 'gmu');

interface Uncommented {
  /** Every line is still at its place. */
  readonly text: string;
  /** The last comment above everything else, which may name columns. */
  readonly topComment: Excerpt | undefined;
}

export function* withoutComments(source: string, remark: AddRemark): Steps<Uncommented> {
  const lineAt = (index: number): number => lineEnds(source.slice(0, index)) + 1;
  const top = { start: 0, end: 0, text: '', isOver: false };
  const text = yield* replace(source, COMMENT, ({ 0: comment, 1: words, index }) => {
    if (words === undefined && !comment.endsWith('*/'))
      throw faultAt('open-comment', { line: lineAt(index), text: '/*' });
    remark('comment');
    top.isOver ||= source.slice(top.end, index).trim() !== '';
    if (!top.isOver) Object.assign(top, { start: index, end: index + comment.length, text: words?.trim() ?? '' });
    return ` ${'\n'.repeat(lineEnds(comment))}`;
  });
  return { text, topComment: top.text ? { line: lineAt(top.start), text: top.text } : undefined };
}

function lineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

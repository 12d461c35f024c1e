import type { Message } from '../discord/reply.js';
import { MAX_LIST_NAME_LENGTH, MAX_LIST_WORDS, MAX_LISTS } from '../rules/settings.js';
import { lines } from './parts.js';
import { code, plural, some, whole } from './text.js';

interface List {
  readonly name: string;
  readonly size: number;
  readonly ranked: boolean;
}

export interface Skipped {
  readonly line: number;
  readonly text: string;
  readonly reason: string;
}

const MOST_SKIPPED = 10;

const summary = ({ name, size, ranked }: List): string =>
  `${code(name)}: ${plural(size, 'word')}, ${ranked ? 'earns rank' : 'earns no rank'}`;

function skippedLines(skipped: readonly Skipped[]): string | null {
  if (skipped.length === 0) return null;
  const first = skipped
    .slice(0, MOST_SKIPPED)
    .map(({ line, text, reason }) => `- Line ${line}: ${code(text, 40)} ${reason}`);
  const rest = skipped.length - first.length;
  return lines(`Skipped ${plural(skipped.length, 'line')}:`, ...first, rest > 0 && `- and ${whole(rest)} more`);
}

export const listSaved = (list: List, replaced: boolean, skipped: readonly Skipped[]): string =>
  lines(
    `${replaced ? 'Replaced' : 'Saved'} ${summary(list)}. Choose it as the \`category\` of \`/hangman\`.`,
    !list.ranked && 'To let it earn rank, upload it with `ranked:True`.',
    skippedLines(skipped),
  );

export const noUsableWord = (file: string, skipped: readonly Skipped[]): string =>
  lines(`${code(file)} has no usable word, so nothing was changed. Put one word on each line.`, skippedLines(skipped));

export const listIndex = (lists: readonly List[]): string =>
  lists.map((list) => `- ${summary(list)}`).join('\n') ||
  'This server has no word lists. Upload one with `/settings words`.';

/** `file` is the whole list, where files may be attached. */
export function listContents(list: List, words: readonly string[], file: string | null): Message {
  return {
    content: lines(summary(list), some(words, 60).join(', ')),
    files: file === null ? undefined : [{ name: 'words.txt', data: Buffer.from(file) }],
  };
}

export const LIST_NOTES = {
  badName: `A list's name is up to ${MAX_LIST_NAME_LENGTH} letters, digits, spaces, hyphens and underscores, and cannot be \`any\`.`,
  tooManyLists: `A server can have ${MAX_LISTS} lists. Remove one first, with \`/settings remove\`.`,
  tooLong: (file: string, count: number, unit: 'word' | 'line') =>
    `${code(file)} has ${plural(count, unit)}, and the limit is ${whole(MAX_LIST_WORDS)} words. Split it into several lists.`,
  unknown: (name: string) =>
    `This server has no list named ${code(name)}. \`/settings lists\` shows those that it has.`,
  removed: (name: string) => `Removed the list ${code(name)}.`,
} as const;

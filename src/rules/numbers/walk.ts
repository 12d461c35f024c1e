// Loops over long lists and texts, which yield now and then.
import type { Steps } from '../steps.js';
import type { Excerpt } from './list.js';

const ITEMS_A_STEP = 500;
/** One search through this much text is a step by itself. */
const LONG_TEXT = 100_000;

/** Visits items until `visit` returns false, and tells whether it reached the end. */
export function* every<T>(items: Iterable<T>, visit: (item: T) => boolean): Steps<boolean> {
  let visited = 0;
  for (const item of items) {
    if (!visit(item)) return false;
    if (++visited % ITEMS_A_STEP === 0) yield;
  }
  return true;
}

export function* each<T>(items: Iterable<T>, visit: (item: T) => void): Steps<void> {
  yield* every(items, (item) => {
    visit(item);
    return true;
  });
}

export function* find<T>(items: Iterable<T>, test: (item: T) => boolean): Steps<T | undefined> {
  let found: T | undefined;
  yield* every(items, (item) => {
    if (test(item)) found = item;
    return found === undefined;
  });
  return found;
}

/** `String.replace` for a global pattern, which may match a million times. */
export function* replace(text: string, pattern: RegExp, by: (match: RegExpExecArray) => string): Steps<string> {
  if (text.length > LONG_TEXT) yield;
  if (text.search(pattern) < 0) return text;
  const parts: string[] = [];
  let done = 0;
  yield* each(text.matchAll(pattern), (match) => {
    parts.push(text.slice(done, match.index) + by(match));
    done = match.index + match[0].length;
  });
  return parts.join('') + text.slice(done);
}

/** Rewrites each line's text. One line may be a whole file, so the rewriting takes steps too. */
export function* rewrite(lines: Excerpt[], change: (text: string) => Steps<string>): Steps<Excerpt[]> {
  const changed: Excerpt[] = [];
  for (const { line, text } of lines) {
    changed.push({ line, text: yield* change(text) });
    if (changed.length % ITEMS_A_STEP === 0) yield;
  }
  return changed;
}

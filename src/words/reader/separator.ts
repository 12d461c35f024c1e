// Guesses what divides the columns of a word file. Papa Parse's guess takes a phrase's comma for one, and knows no dash.
import type { Separator } from './choices.js';

/** As people type a list: `cat - a pet`, `cat: a pet`, `cat=a pet`, `cat -> a pet`, or columns lined up with spaces. */
const DASH = /\s[-–—−]{1,2}\s|[-=]{1,2}>|→|[:=](?=.)|(?<=\S) {2,}(?=\S)/;
/** `cat- a pet`, `cat–a pet`, `cat / a pet`. A phrase can hold these too, so they divide only a line without a dash. */
const SLIPPED = /[-–—]\s|\s[-–—]|(?<=\p{L})[–—](?=\p{L})|\s\/\s/u;
const ANY_DASH = new RegExp(`${DASH.source}|${SLIPPED.source}`, 'u');
const SPACED_DASH = /\s[-–—=:]\s/;
/** Between a word and its count or its frequency. */
const COUNTED = / (?=\d[\d.]*$)(?<=^\S+ )/;
/** `cat-gato`, `cat/gato` and `cat (gato)` may as well be whole entries, so only the sender can have them divided. */
const JOINED = /(?<=\p{L})(?:[-/](?=\p{L})| (?=\(\p{L}))/u;

const PADDED_BAR = /(?<!\t)\t*\|\t*/g;

const PATTERNS = { tab: /\t/, bar: /\|/, semicolon: /;/, comma: /,/, dash: ANY_DASH } as const;
type Candidate = keyof typeof PATTERNS;

/** The least share of lines that a separator must be in. Any title can have a comma and a space. */
const LEAST_SHARE = { tight: 0.5, spaced: 0.65, sure: 0.9 };
/** A title or a header may be what one separator has over another. */
const AS_GOOD = 0.15;

export interface Guess {
  readonly separator: Separator | null;
  /** A separator that only some lines have. It is in doubt, whether or not they were divided at it. */
  readonly patchy?: Separator | undefined;
}

const shareWith = (pattern: RegExp, lines: readonly string[]): number =>
  lines.filter((line) => pattern.test(line)).length / lines.length;

/** Each line of a typed list as its word and the rest. */
export function divideAtDash(lines: readonly string[]): string[][] {
  const isUsual = (pattern: RegExp): boolean => shareWith(pattern, lines.filter(Boolean)) >= LEAST_SHARE.tight;
  const marks = [DASH, SLIPPED, ...(isUsual(ANY_DASH) ? [] : [COUNTED, JOINED].filter(isUsual))];
  return lines.map((line) => line.replace(marks.find((mark) => mark.test(line)) ?? DASH, '\n').split('\n'));
}

/** `lines` have no quoted text, and `contents` are the same lines without the separators at their ends. */
function measure(separator: Candidate, lines: readonly string[], contents: readonly string[]) {
  const pattern = PATTERNS[separator];
  const places = contents.map((line) => line.search(pattern));
  const inner = places.filter((place) => place >= 0);
  const spaced = contents.filter((line, n) => line.charAt((places[n] ?? 0) + 1) === ' ' && places[n] !== -1);
  const counted = separator === 'bar' || separator === 'dash' ? contents : lines;
  return {
    separator,
    // A separator that only ever ends a line divides nothing.
    share: inner.length > 0 ? counted.filter((line) => pattern.test(line)).length / lines.length : 0,
    isTight: separator === 'tab' || separator === 'bar' || (separator !== 'dash' && 2 * spaced.length < inner.length),
    place: inner.reduce((sum, place) => sum + place, 0) / inner.length,
  };
}

/** Of the separators that most lines have, one that a program wrote comes first, and then the one furthest left. */
export function guessSeparator(lines: readonly string[], contentOf: (line: string) => string): Guess {
  // One line alone has nothing to line up with.
  const unquoted = (line: string): string =>
    (lines.length > 1 ? line : line.replace(/ +/g, ' ')).replace(/"[^"]*"/g, 'x').replace(PADDED_BAR, '|');
  const [bare, contents] = [lines.map(unquoted), lines.map((line) => unquoted(contentOf(line)))];
  const found = (['tab', 'bar', 'semicolon', 'comma', 'dash'] as const)
    .map((separator) => measure(separator, bare, contents))
    .filter(({ share }) => share > 0);
  const fit = found.filter(({ share, isTight }) => share >= LEAST_SHARE[isTight ? 'tight' : 'spaced']);
  const most = Math.max(...fit.map(({ share }) => share));
  const [best] = fit
    .filter(({ separator, share }) => separator === 'tab' || separator === 'bar' || share >= most - AS_GOOD)
    .sort(
      (a, b) =>
        Number(b.separator === 'tab') - Number(a.separator === 'tab') ||
        Number(b.isTight) - Number(a.isTight) ||
        a.place - b.place,
    );
  // The commas of `go, went, gone - gehen` and `big - groß,riesig` are inside the cells.
  const dash = fit.find(({ separator }) => separator === 'dash');
  if (best?.separator === 'comma' && dash && (!best.isTight || dash.place < best.place))
    if (shareWith(SPACED_DASH, contents) >= best.share) return { separator: 'dash' };
  if (best)
    return {
      separator: best.separator,
      patchy: !best.isTight && best.share < LEAST_SHARE.sure ? best.separator : undefined,
    };
  if (shareWith(COUNTED, contents) >= LEAST_SHARE.sure) return { separator: 'dash' };
  // No entry holds a tab or a bar, so a single one counts.
  const [first] = found;
  if (first?.separator === 'tab' || first?.separator === 'bar') return { separator: first.separator };
  return { separator: null, patchy: shareWith(JOINED, contents) >= LEAST_SHARE.sure ? 'dash' : first?.separator };
}

// Proposes what divides the columns of a word file. Papa Parse's guess takes a phrase's comma for one, and knows no dash.
import type { Separator } from './choices.js';
import { most } from './rows.js';

/** As people type a list, or tell Quizlet to: `cat - a pet`, `cat---a pet`, `cat: a pet`, `cat -> a pet`, `cat   a pet`. */
const DASH =
  /\s[-–—−~]\s|[-=]{1,2}>|→|(?<=[^-=:~#*/>@_])(?:[-=:~#/<>@_%$^]{2,9}|[*+]{3})(?=.)|[:=](?=.)(?<![([][^)\]]{0,80})|(?<=\S) {2,}(?=\S)/;
/** `abate v. to lessen`, where only a part of speech stands between the two. `Roe v. Wade` is one entry. */
const PART = '(?:n|v[ti]?|adj|adv|prep|conj|pron|noun|verb|adjective|adverb)';
const NOTED = new RegExp(
  String.raw` (?=(?:\(${PART}\.?\)|${PART}\.,?) ?\p{L})(?<=^[^,;]{2,60})(?!(?<=^\p{Lu}.*)v\. \p{Lu}\p{Ll})`,
  'u',
);
/** `cat- a pet`, `cat–a pet`, `cat / a pet`. A phrase can hold these too, so a plainer mark comes first. */
const SLIPPED = /[-–—]\s|\s[-–—]|(?<=\p{L})[–—](?=\p{L})|\s\/\s/u;
const COUNTED = / (?=\d[\d.]*$)(?<=^\S+ )/;
/** `cat-gato`, `cat/gato` and `cat (gato)` may as well be whole entries, so only the sender can have them divided. */
const JOINED = /(?<=\p{L})(?:[-/](?=\p{L})| (?=\(\p{L}))/u;
const TIGHT = new RegExp(`[;,](?! )|${DASH.source}`);
/** From the surest sign to the least sure. A comma before a space may be a phrase's own. */
const SIGNS = [/(?<!\|)\t(?!\|)/, /^(?:(?![,;]\S)[^|])*\|/, TIGHT, NOTED, /;/, /,/, SLIPPED, COUNTED];
const NAMES: Partial<Record<string, Separator>> = { '\t': 'tab', '|': 'bar', ';': 'semicolon', ',': 'comma' };
const QUOTED = /(?<=^|[,;\t|] ?)"[^"]*"(?=[,;\t|]|$)/gm;

/** Each line of a typed list as its word and the rest. */
export function divideAtDash(lines: readonly string[]): string[][] {
  const isTyped = most(lines.filter(Boolean), (line) => DASH.test(line) || SLIPPED.test(line));
  const marks = isTyped ? [DASH, SLIPPED, NOTED] : [DASH, SLIPPED, NOTED, COUNTED, JOINED];
  return lines.map((line) => line.replace(marks.find((mark) => mark.test(line)) ?? DASH, '\n').split('\n'));
}

/** A note in brackets has marks of its own: `kettle (n, sg)`. */
function surestSignIn(whole: string): Separator {
  const line = whole.replace(/\([^()\t|]*\)/g, (note) => note.replace(/[,;]/g, ''));
  const sign = SIGNS.find((pattern) => pattern.test(line))?.exec(line)?.[0];
  return sign ? (NAMES[sign.slice(-1)] ?? 'dash') : 'none';
}

/** Each line votes for its surest sign. No entry holds a tab or a bar, so those need no majority. */
export function guessSeparator(lines: readonly string[]): Separator {
  const bare = lines.join('\n').replaceAll('""', '').replace(QUOTED, 'x').split('\n');
  const [only = '', second] = bare.filter((line) => !line.endsWith(':'));
  if (!second && /^\p{L}+(?: +\p{L}+){2}/u.test(only) && !/[\t|;,:=]|\s-|--/.test(only)) return 'space';
  const votes = bare.map((line) => surestSignIn(line.slice(0, 300)));
  const having = (share: number) => (sign: Separator) => sign !== 'none' && most(votes, (vote) => vote === sign, share);
  const [kinds, isSure] = [[...new Set(votes)], (sign: Separator) => sign === 'tab' || sign === 'bar'];
  const usual = kinds.find(having(0.7)) ?? kinds.filter(isSure).find(having(0.15)) ?? kinds.find(having(0.51));
  const isDivided = most(votes, (vote) => vote !== 'none', 0.51);
  return usual ?? kinds.find(isSure) ?? (isDivided ? kinds.find(having(0.3)) : undefined) ?? 'none';
}

// A word list as JSON or YAML: words, rows or records, words with their meanings, or questions with their answers.
import { parse as parseYaml } from 'yaml';
import { plainRows } from './html.js';
import { isOneOf, roleIn, roleOf } from './names.js';
import { hasSpace, isSentence, most, type Table } from './rows.js';

type Tree = Record<string, unknown>;

const DEEPEST = 100;
const MOST_FIELDS = 100;
/** An object with more is a dictionary, even if it has the word `word`. */
const MOST_KEYS = 12;
/** What a trivia bot's list says of itself. */
const ABOUT = /^(?:AUTHOR|CONFIG|DESCRIPTION|\$schema)$/;
const METADATA = /^_?(?:meta(?:data)?|info|about|config|settings)$/i;
const TITLE = /^(?:name|description)$/;
const ENTRIES = /^(?:\w*words|terms|items|entries|cards|questions|list|data)$/i;

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;
const isRecord = (value: unknown): value is Tree => isTree(value) && !Array.isArray(value);
const textOf = (value: unknown): string => (/^(?:string|number)$/.test(typeof value) ? String(value) : '');
const textsOf = (value: unknown): string[] => [value].flat().map(textOf);
const listsIn = (tree: Tree) => Object.entries(tree).filter(([, value]) => Array.isArray(value));
const isTrivia = (tree: Tree): boolean =>
  'AUTHOR' in tree ||
  most(
    listsIn(tree),
    ([key, value]) =>
      /\?|^https?:/.test(key) || (isSentence(key) && textsOf(value).length < 3 && textsOf(value).every(Boolean)),
  );
const isGroup = (tree: Tree): boolean => listsIn(tree).some(([key]) => ENTRIES.test(key));
const isMarkedRight = (value: unknown): boolean =>
  isRecord(value) && Object.keys(value).some((key) => value[key] === true && roleIn(key) === 'correct');
const isEntry = (value: unknown): value is Tree =>
  isRecord(value) &&
  !isGroup(value) &&
  Object.keys(value).length < MOST_KEYS &&
  Object.keys(value).some((key) => isOneOf(roleOf(key), 'word', 'meaning') && textsOf(value[key]).every(Boolean));

/** Such as `{"name": "Pets", "animals": […]}`. An entry may have a name and a list too, but a short one, or of phrases. */
function isLabelledList(item: unknown, isAlone: boolean): boolean {
  const fields = isRecord(item) ? Object.entries(item) : [];
  const [[key, list] = [], ...more] = fields.filter(([, value]) => isTree(value));
  const labels = fields.flatMap(([name, value]) => (isTree(value) ? [] : name.toLowerCase()));
  const hasEntry = labels.some((name) => !TITLE.test(name) && isOneOf(roleIn(name), 'word', 'meaning', 'language'));
  if (hasEntry || isGroup(Object.fromEntries(fields)) || more.length > 0 || !isOneOf(roleIn(key), undefined, 'word'))
    return false;
  if (!Array.isArray(list)) return isTree(list) && isAlone && labels.length === 0;
  const areWords = most(list, (one) => isTree(one) || /^[\p{sc=Latin}\p{sc=Cyrillic}]+$/u.test(textOf(one)));
  const isLabelled =
    labels.length < 3 && !labels.includes('description') && !fields.some(([, value]) => isSentence(textOf(value)));
  return isAlone || (areWords && isLabelled && list.length > (labels.includes('name') ? 3 : 1));
}

function itemsIn(list: unknown[], inner: (value: unknown) => unknown[]): unknown[] {
  if (most(list, (item) => isLabelledList(item, list.length === 1)))
    return list.filter(isTree).flatMap(Object.values).flatMap(inner);
  // Records that share no field are each a word with its meaning.
  const keys = list.filter(isRecord).flatMap(Object.keys);
  const arePairs = keys.length === list.length && new Set(keys).size > Math.max(1, keys.length / 2);
  return list.flatMap((item) => (isRecord(item) && (arePairs || isGroup(item)) ? inner(item) : [item]));
}

function itemsOf(tree: unknown, depth = 0): unknown[] {
  if (!isTree(tree) || depth > DEEPEST) return [];
  const inner = (value: unknown): unknown[] => itemsOf(value, depth + 1);
  if (Array.isArray(tree)) return itemsIn(tree, inner);
  const pairs = Object.entries(tree).filter(([key]) => !ABOUT.test(key));
  if (isTrivia(tree)) return pairs.map(([question, value]) => ({ question, answer: textsOf(value).join('|') }));
  // Fields at the top are those of one entry, or hold a column each, as pandas writes them.
  const columns = pairs.map(([key, value]) => [key, isTree(value) ? Object.values(value) : [value]] as const);
  const areFields =
    pairs.length < MOST_KEYS && ['word', 'meaning'].every((role) => pairs.some(([key]) => roleOf(key) === role));
  if (areFields && columns.every(([, cells]) => cells.length === columns[0]?.[1].length && !cells.some(isTree)))
    return columns[0]?.[1].map((_, n) => Object.fromEntries(columns.map(([key, cells]) => [key, cells[n]]))) ?? [];
  const holdsEntries = ([key, value]: [string, unknown]): boolean =>
    ENTRIES.test(key) || (!roleIn(key) && textsOf(value).length > 1 && textsOf(value).every(Boolean));
  if (isGroup(tree)) return pairs.filter(holdsEntries).flatMap(([, value]) => inner(value));
  if (pairs.every(([, value]) => isEntry(value))) return pairs.map(([key, value]) => Object.assign({ '': key }, value));
  // `{"cat": ["a pet"]}` gives a meaning, and `{"pets": ["cat", "dog"]}` a list.
  const isMeaning = (value: unknown): boolean =>
    !isTree(value) || (textsOf(value).length < 4 && textsOf(value).every(hasSpace));
  if (pairs.every(([, value]) => isMeaning(value)))
    return pairs.map(([key, value]) => [key, textsOf(value).join('; ')]);
  // Beside its entries, a file may have a record about itself.
  return pairs.flatMap(([key, value]) =>
    isEntry(value) || (isRecord(value) && METADATA.test(key)) ? [] : inner(value),
  );
}

/** Each value under the name of its field, and those of a list or an inner record under names of their own. */
function cellsOf(value: unknown, name = '', depth = 0): [string, string][] {
  if (!isTree(value) || depth > DEEPEST) return [[name.trim(), textOf(value)]];
  const nameOf = (key: string, n: number): string => `${name} ${Array.isArray(value) ? n + 1 : key}`;
  // Of answers that each say whether they are right, only the right ones count.
  const right = Array.isArray(value) ? value.filter(isMarkedRight) : [];
  return Object.entries(right.length > 0 ? right : value).flatMap(([key, inner], n) =>
    cellsOf(inner, nameOf(key, n), depth + 1),
  );
}

function tableOf(tree: unknown): Table {
  const items = itemsOf(tree);
  const named = items.slice(0, MOST_FIELDS).flatMap((item) => (isRecord(item) ? cellsOf(item) : []));
  const header = [...new Map(named).keys()].slice(0, MOST_FIELDS);
  const rows = items.map((item, n) => {
    const cells = new Map(cellsOf(item));
    return { line: n + 1, cells: isRecord(item) ? header.map((name) => cells.get(name) ?? '') : [...cells.values()] };
  });
  return { header, rows: plainRows(rows), isTree: true };
}

function parsed(parse: () => unknown): unknown {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

/** Null if the text is neither. */
export function readTree(text: string): Table | { problem: 'broken-json' | 'broken-yaml' } | null {
  if (/^\s*[[{]/.test(text)) {
    // An array that was edited by hand often keeps its last comma, and JSON Lines has none.
    const json =
      parsed(() => JSON.parse(text)) ??
      parsed(() => JSON.parse(text.replace(/,(?=\s*[\]}])/g, ''))) ??
      parsed(() => JSON.parse(`[${text.trim().replace(/\n+/g, ',')}]`));
    return isTree(json) ? tableOf(json) : /^\s*(?:\[\s*)?\{\s*["']/.test(text) ? { problem: 'broken-json' } : null;
  }
  // A typed list with headings and bullets is YAML too, but is better read by its lines.
  const top = text.slice(0, 5000);
  const isSigned = /^AUTHOR:/m.test(top) && /\?["']?:|\n *- |: *\[/.test(top);
  const isSurely = isSigned || /\?["']?:(?:[ ,;\t"]*\n *"?- | \[)|^ *- \w+:.*\n +\w+:/m.test(top);
  if (!isSurely && !/: *\n *- /.test(top)) return null;
  const yaml = parsed(() => parseYaml(text, { schema: 'failsafe', uniqueKeys: false, logLevel: 'error' }));
  if (isTree(yaml) && (isSurely || isTrivia(yaml) || /^\w+: \S.*\n[a-z]*words:$/m.test(top))) return tableOf(yaml);
  return isSurely ? { problem: 'broken-yaml' } : null;
}

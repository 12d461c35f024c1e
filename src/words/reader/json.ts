// A word list as JSON: an array of words, of rows or of records, or an object from words to meanings, at any depth.

export interface JsonRows {
  readonly header: readonly string[] | undefined;
  readonly rows: readonly (readonly string[])[];
}

const DEEPEST = 5;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const isText = (value: unknown): value is string => typeof value === 'string';

/** `{"cat": ["a pet"]}` gives a meaning, and `{"pets": ["cat"]}` a list. */
const isMeaning = (value: unknown): boolean =>
  isText(value) ||
  (Array.isArray(value) && value.length <= 3 && value.every((one) => isText(one) && one.includes(' ')));

/** A record that holds a list of words under that name only groups them. */
const isGroup = (value: unknown): boolean => isObject(value) && Array.isArray(value.words);

function itemsOf(value: unknown, depth = 0): unknown[] {
  if (!isObject(value) || depth > DEEPEST) return [];
  if (Array.isArray(value))
    return value.flatMap((item: unknown) => (isGroup(item) ? itemsOf(item, depth + 1) : [item]));
  const pairs = Object.entries(value);
  if (!isGroup(value) && pairs.every(([, one]) => isMeaning(one)))
    return pairs.map(([word, one]) => [word, [one].flat().join('; ')]);
  const inner = pairs.flatMap(([, one]) => itemsOf(one, depth + 1));
  // Words with their counts.
  return inner.length > 0 ? inner : Object.keys(value);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Null if the text is neither JSON nor a line of JSON for each entry. */
export function readJson(text: string): JsonRows | null {
  if (!/^\s*[[{]/.test(text)) return null;
  // An array that was edited by hand often keeps a comma after its last item.
  const json =
    parsed(text) ?? parsed(text.replace(/,(?=\s*[\]}])/g, '')) ?? parsed(`[${text.trim().replace(/\n+/g, ',')}]`);
  if (!isObject(json)) return null;
  const items = itemsOf(json);
  const [first] = items;
  const header = isObject(first) && !Array.isArray(first) ? Object.keys(first) : undefined;
  const valuesOf = (item: unknown): unknown[] =>
    isObject(item) ? (header?.map((key) => item[key]) ?? Object.values(item)) : [item];
  return { header, rows: items.map((item) => valuesOf(item).map((value) => (isText(value) ? value : ''))) };
}

import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { Option } from '../discord/schemas/commands.js';
import type { MenuEntry } from '../player/definitions.js';
import { NotPossible } from '../player/errors.js';
import type { OptionValue, OptionValues } from '../player/options.js';
import { readUpload } from './files.js';

interface Word {
  /** What stood before a colon. */
  readonly name: string | undefined;
  /** The rest, without its quotes. */
  readonly value: string;
  /** The rest, with them. */
  readonly written: string;
  /** As typed, with the blanks before it. */
  readonly raw: string;
}

const WORD = /\s*(?:(?<name>[a-z][\w-]*):\s*)?(?:(?<quote>["'])(?<inside>.*?)\k<quote>(?!\S)|(?<bare>(?:\\ |\S)+))/gi;
const BOOLEANS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

const wordsIn = (text: string): Word[] =>
  [...text.matchAll(WORD)].map(({ 0: raw, groups: { name, quote = '', inside, bare = '' } = {} }) => ({
    name: name?.toLowerCase(),
    value: inside ?? bare.replaceAll('\\ ', ' '),
    written: quote + (inside ?? bare) + quote,
    raw,
  }));

const isFreeText = (option: Option): boolean => option.type === OptionType.String && !option.choices?.length;

/** The value that this text stands for, if the option takes such a thing. A file is still its path. */
function interpret(option: Option, text: string): string | number | boolean | undefined {
  if (option.choices?.length) {
    const isMeant = (form: string | number) => String(form).toLowerCase() === text.toLowerCase();
    return option.choices.find(({ name, value }) => isMeant(value) || isMeant(name))?.value;
  }
  if (option.type === OptionType.Boolean) return BOOLEANS.get(text.toLowerCase());
  if (option.type === OptionType.Integer || option.type === OptionType.Number) {
    return text.trim() && Number.isFinite(Number(text)) ? Number(text) : undefined;
  }
  return option.type === OptionType.String || option.type === OptionType.Attachment ? text : text.replace(/^[@#]/, '');
}

/** Text that fits no value goes on as it is, and the player's own check says what the option takes. */
const valueOf = (option: Option, text: string): OptionValue =>
  option.type === OptionType.Attachment ? readUpload(text) : (interpret(option, text) ?? text);

export function usageOf({ path, options }: MenuEntry): string {
  return [`/${path}`, ...options.map(({ name, required }) => (required ? name : `[${name}]`))].join(' ');
}

/** Options go by name, as in `strikes:3`, or by position: a bare value fills the first open option that takes it. */
export function readOptions(entry: MenuEntry, text: string): OptionValues {
  const words = wordsIn(text);
  const optionNamed = ({ name }: Word) => entry.options.find((option) => option.name === name);
  const open = new Set(entry.options.filter((option) => !words.some((word) => word.name === option.name)));
  const values: Record<string, OptionValue> = {};

  for (let word = words.shift(); word; word = words.shift()) {
    const named = optionNamed(word);
    // One letter and a colon may start a Windows path.
    if (!named && word.name && word.name.length > 1 && entry.options.length > 1) {
      throw new NotPossible(`There is no option ${word.name}. Type: ${usageOf(entry)}`);
    }
    const typed = named || !word.name ? word.value : word.raw.trim();
    const option = named ?? [...open].find((one) => interpret(one, typed) !== undefined) ?? [...open][0];
    if (!option) throw new NotPossible(`No option is left for ${typed}. Type: ${usageOf(entry)}`);
    open.delete(option);

    // Free text runs on to the next named option, unless a required one still needs a word.
    const runsOn = isFreeText(option) && ![...open].some(({ required }) => required);
    const end = words.findIndex(optionNamed);
    const more = runsOn ? words.splice(0, end < 0 ? words.length : end) : [];
    const first = more.length > 0 && (named || !word.name) ? word.written : typed;
    values[option.name] = valueOf(option, first + more.map(({ raw }) => raw).join(''));
  }
  return values;
}

/** Splits a typed line into the command that it names and the text of its options. */
export function findEntry(menu: readonly MenuEntry[], line: string): { entry: MenuEntry; rest: string } {
  const words = line.slice(1).trim().toLowerCase().split(/\s+/);
  for (const entry of menu) {
    const path = entry.path.split(' ');
    if (!path.every((name, index) => name === words[index])) continue;
    return { entry, rest: line.slice(1).replace(new RegExp(`^(\\s*\\S+){${path.length}}`), '') };
  }
  const related = menu.filter(({ command }) => command.name === words[0]);
  if (related.length > 0) throw new NotPossible(`Choose one of: ${related.map(usageOf).join(', ')}`);
  const names = new Set(menu.map(({ command }) => `/${command.name}`));
  throw new NotPossible(`The commands are ${[...names].join(', ')}.`);
}

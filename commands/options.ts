// Short ways to write a command's definition.
import { ApplicationCommandOptionType as Type, type APIApplicationCommandBasicOption } from 'discord.js';
import type { Key, ValuesArgument } from '../src/languages/catalogue.js';
import { english } from '../src/languages/language.js';

/** A command's or an option's description, from the catalogue. */
export const described = <K extends Key>(key: K, ...values: ValuesArgument<K>) => ({
  description: english().t(key, ...values),
});

export const choice = <K extends Key>(value: string, key: K, ...values: ValuesArgument<K>) => ({
  name: english().t(key, ...values),
  value,
});

export const subcommand = (
  name: string,
  about: { description: string },
  options: APIApplicationCommandBasicOption[] = [],
) => ({ type: Type.Subcommand, name, ...about, options }) as const;

/** The values that hold what has been typed so far, with those that start with it first. */
export function matching(values: readonly string[], typed: string): string[] {
  const wanted = typed.trim().toLowerCase();
  const starts = (value: string): number => Number(value.startsWith(wanted));
  return values.filter((value) => value.includes(wanted)).sort((a, b) => starts(b) - starts(a));
}

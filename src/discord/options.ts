// Short ways to write a command's options.
import { ApplicationCommandOptionType as Type, type APIApplicationCommandBasicOption } from 'discord.js';

export const choices = (values: readonly string[]) => values.map((value) => ({ name: value, value }));

export const subcommand = (name: string, description: string, options: APIApplicationCommandBasicOption[] = []) =>
  ({ type: Type.Subcommand, name, description, options }) as const;

/** The values that hold what has been typed so far, with those that start with it first. */
export function matching(values: readonly string[], typed: string): string[] {
  const simple = (text: string): string => text.trim().toLowerCase().replaceAll('_', ' ');
  const wanted = simple(typed);
  const starts = (value: string): number => Number(simple(value).startsWith(wanted));
  return values.filter((value) => simple(value).includes(wanted)).sort((a, b) => starts(b) - starts(a));
}

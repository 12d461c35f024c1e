// What a select offers. A select of channels or roles is filled by Discord, and any other by the bot.
import { ComponentType } from 'discord.js';
import type { Channel } from './channel.js';
import type { ChannelSelect, RoleSelect } from './schemas/common.js';

export interface Entry {
  readonly label: string;
  readonly value: string;
  readonly description?: string | undefined;
  readonly default?: boolean | undefined;
}

export const chosenIn = ({ default_values = [] }: ChannelSelect | RoleSelect): string[] =>
  default_values.map(({ id }) => id);

/** `where` is the channel in which the select is shown. */
export function entriesOf(
  select: ChannelSelect | RoleSelect | { readonly options: Entry[] },
  where: Channel | undefined,
): Entry[] {
  if ('options' in select) return select.options;
  if (select.type === ComponentType.RoleSelect) {
    const roles = [...(where?.server?.roles.names ?? [])].filter(([id]) => id !== where?.server?.id);
    return roles.map(([id, name]) => ({ label: `@${name}`, value: id, default: chosenIn(select).includes(id) }));
  }
  return (where?.server?.channels ?? [])
    .filter(({ type }) => select.channel_types?.includes(type) ?? true)
    .map(({ id, name }) => ({ label: `#${name}`, value: id, default: chosenIn(select).includes(id) }));
}

/** The choice after a tap on one channel. Where several can be chosen, a tap adds that one or takes it away. */
export function afterTapping(select: ChannelSelect, id: string): string[] {
  if ((select.max_values ?? 1) === 1) return [id];
  const chosen = chosenIn(select);
  return chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id];
}

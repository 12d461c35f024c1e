import { ApplicationCommandOptionType as OptionType, ApplicationCommandType } from 'discord.js';
import { attachmentPayload, type Upload } from '../discord/cdn.js';
import type { Channel } from '../discord/channel.js';
import { BOT_USER } from '../discord/ids.js';
import type { Option, RegisteredCommand } from '../discord/schemas/commands.js';
import { BOT_MEMBERSHIP } from '../discord/server.js';
import { unmetLimit, type MenuEntry } from './definitions.js';
import { NotPossible } from './errors.js';
import type { Player } from './player.js';

/** A user option takes a player or a name, a role or channel option a name, and an attachment option an upload. */
export type OptionValue = string | number | boolean | Upload | Player;
export type OptionValues = Readonly<Record<string, OptionValue | undefined>>;

type Resolved = Partial<Record<'users' | 'members' | 'roles' | 'channels' | 'attachments', Record<string, object>>>;

const TAKES: Readonly<Partial<Record<OptionType, string>>> = {
  [OptionType.String]: 'text',
  [OptionType.Integer]: 'a whole number',
  [OptionType.Number]: 'a number',
  [OptionType.Boolean]: 'True or False',
  [OptionType.Attachment]: 'a file',
};

/** Adds a person, or the bot by its name, to `resolved`, and gives their id. */
function resolvePerson(player: Player, who: Player | string, resolved: Resolved): string {
  const { server, channel } = player;
  const refer = (id: string, user: object, membership: object | undefined): string => {
    if (server && membership) (resolved.members ??= {})[id] = membership;
    (resolved.users ??= {})[id] = user;
    return id;
  };
  if (who === BOT_USER.global_name) {
    const membership = { ...BOT_MEMBERSHIP, permissions: String(channel.appPermissions) };
    return refer(BOT_USER.id, BOT_USER, server?.state === 'removed' ? undefined : membership);
  }
  const other = typeof who === 'string' ? player.neighbour(who) : who;
  return refer(other.id, other.user, other.membership);
}

const channelDetails = ({ permissions }: Player, channel: Channel): object => ({
  ...channel.toJSON(),
  permissions: String(permissions),
  app_permissions: String(channel.appPermissions),
});

/** The details of the channels that were chosen in a select, by id. */
export const resolveChannels = (player: Player, ids: readonly string[]): Record<string, object> =>
  Object.fromEntries(
    (player.server?.channels ?? [])
      .filter(({ id }) => ids.includes(id))
      .map((channel) => [channel.id, channelDetails(player, channel)]),
  );

/** The value as it travels. People, places and files travel as an id, with their details in `resolved`. */
function encode(player: Player, option: Option, value: OptionValue, resolved: Resolved): string | number | boolean {
  const refer = (kind: keyof Resolved, id: string, details: object): string => {
    (resolved[kind] ??= {})[id] = details;
    return id;
  };
  const within = <Value extends string | number>(plain: Value): Value => {
    const limit = player.unchecked ? undefined : unmetLimit(option, plain);
    if (limit) throw new NotPossible(`The option ${option.name} takes ${limit}.`);
    return plain;
  };
  const { discord, server } = player;
  const isUpload = typeof value === 'object' && 'bytes' in value;

  switch (option.type) {
    case OptionType.String:
      if (typeof value === 'string') return within(value);
      break;
    case OptionType.Integer:
    case OptionType.Number:
      if (typeof value === 'number' && Number.isFinite(value)) return within(value);
      break;
    case OptionType.Boolean:
      if (typeof value === 'boolean') return value;
      break;
    case OptionType.Attachment: {
      if (!isUpload) break;
      const file = discord.cdn.add(value, 'ephemeral-attachments');
      return refer('attachments', file.id, { ...attachmentPayload(file), ephemeral: true });
    }
    case OptionType.User:
    case OptionType.Mentionable:
      if (typeof value === 'string' || (typeof value === 'object' && !isUpload))
        return resolvePerson(player, value, resolved);
      break;
    case OptionType.Role: {
      if (!server || typeof value !== 'string') break;
      const role = server.role(value);
      return refer('roles', role.id, role);
    }
    case OptionType.Channel: {
      if (!server || typeof value !== 'string') break;
      const channel = discord.places.channel(server, value);
      return refer('channels', channel.id, channelDetails(player, channel));
    }
    default:
  }
  throw new NotPossible(`The option ${option.name} takes ${TAKES[option.type] ?? 'a name from this server'}.`);
}

/** The `data` of a command interaction, or of an autocomplete while the option `focused` is being typed. */
export function commandData(player: Player, entry: MenuEntry, values: OptionValues, focused?: string): object {
  const missing = entry.options.find(({ name, required }) => required && values[name] === undefined);
  if (missing && focused === undefined) throw new NotPossible(`/${entry.path} needs the option ${missing.name}.`);

  const resolved: Resolved = {};
  const given = Object.entries(values).flatMap(([name, value]): object[] => {
    const option = entry.options.find((one) => one.name === name);
    if (!option) throw new NotPossible(`/${entry.path} has no option ${name}.`);
    if (value === undefined) return [];
    if (name !== focused) return [{ name, type: option.type, value: encode(player, option, value, resolved) }];
    if (!option.autocomplete) throw new NotPossible(`The option ${name} offers no suggestions.`);
    return [{ name, type: option.type, value, focused: true }];
  });

  const options = entry.steps.reduceRight((inner, { name, type }) => [{ name, type, options: inner }], given);
  return { id: entry.command.id, name: entry.command.name, type: ApplicationCommandType.ChatInput, options, resolved };
}

/** The `data` of a user command's interaction. */
export function userCommandData(player: Player, { id, name }: RegisteredCommand, target: Player | string): object {
  const resolved: Resolved = {};
  const targetId = resolvePerson(player, target, resolved);
  return { id, name, type: ApplicationCommandType.User, target_id: targetId, resolved };
}

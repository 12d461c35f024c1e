// Which commands Discord offers a person, and on whose authority it then calls the bot.
import {
  ApplicationIntegrationType as Owner,
  InteractionContextType as Context,
  PermissionFlagsBits as Can,
} from 'discord.js';
import type { Channel } from '../discord/channel.js';
import { allows } from '../discord/permissions.js';
import { isUserCommand, type RegisteredCommand } from '../discord/schemas/commands.js';
import type { Player } from './player.js';

const LONGEST_MESSAGE = 2000;

const PLACES = {
  [Context.Guild]: 'a server',
  [Context.BotDM]: 'a direct message',
  [Context.PrivateChannel]: "other people's direct messages",
};

/** Whether the app is here without anyone's account. */
export const isInstalledIn = ({ server, context }: Channel): boolean =>
  server?.hasCommands ?? context === Context.BotDM;

export const bringsAlong = ({ hasApp }: Player, command: RegisteredCommand): boolean =>
  hasApp && (command.integration_types?.includes(Owner.UserInstall) ?? false);

export const ownersOf = (channel: Channel, installerId: string | undefined) => ({
  [Owner.GuildInstall]: isInstalledIn(channel) ? (channel.server?.id ?? '0') : undefined,
  [Owner.UserInstall]: installerId,
});

export function forcesPrivateReplies({ channel, permissions }: Player): boolean {
  if (!channel.server) return false;
  return !allows(permissions, channel.sendPermission | (isInstalledIn(channel) ? 0n : Can.UseExternalApps));
}

const maySend = ({ channel, permissions }: Player): boolean =>
  !channel.server || allows(permissions, channel.sendPermission);

/** Why Discord would not post this person's own message. */
export function obstacleToSaying(player: Player, content: string): string | undefined {
  const { channel, permissions, name } = player;
  if (content === '' || content.length > LONGEST_MESSAGE) return `A message takes 1 to ${LONGEST_MESSAGE} characters.`;
  if (!maySend(player)) return `${name} may not write here.`;
  if (channel.locked && !allows(permissions, Can.ManageThreads)) return 'This thread is locked.';
  const autoMod = channel.server?.autoMod;
  return autoMod && content.search(autoMod) >= 0 ? 'AutoMod blocked that message.' : undefined;
}

export function obstacleTo(player: Player, command: RegisteredCommand): string | undefined {
  const { channel, permissions, name } = player;
  if (player.unchecked) return undefined;
  if (command.contexts?.includes(channel.context) === false) return `is not offered in ${PLACES[channel.context]}`;
  const isHere = isInstalledIn(channel) && command.integration_types?.includes(Owner.GuildInstall) !== false;
  if (!isHere && !bringsAlong(player, command)) return `is installed neither here nor on ${name}'s account`;
  if (channel.archived) return 'cannot be used in an archived thread';
  if (channel.locked && !allows(permissions, Can.ManageThreads)) return 'cannot be used in a locked thread';
  if (isUserCommand(command) && !maySend(player)) return `needs a channel in which ${name} may write`;
  if (!channel.server || !command.default_member_permissions) return undefined;
  const needed = BigInt(command.default_member_permissions) || Can.Administrator;
  return allows(permissions, needed) ? undefined : `needs a permission that ${name} lacks`;
}

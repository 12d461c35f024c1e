import { PermissionFlagsBits as Can } from 'discord.js';

/** What an ordinary member, and the bot, may do in a new server. */
export const EVERYDAY_PERMISSIONS =
  Can.ViewChannel |
  Can.SendMessages |
  Can.SendMessagesInThreads |
  Can.EmbedLinks |
  Can.AttachFiles |
  Can.ReadMessageHistory |
  Can.UseApplicationCommands |
  Can.UseExternalApps;

export const allows = (permissions: bigint, needed: bigint): boolean =>
  (permissions & Can.Administrator) !== 0n || (permissions & needed) === needed;

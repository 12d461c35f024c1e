// What the operator has set in Discord's developer portal, and the links that install the app.
import {
  type APIApplication,
  ApplicationFlags,
  ApplicationIntegrationType as Install,
  PermissionFlagsBits as Can,
  type REST,
  Routes,
} from 'discord.js';
import { DEVELOPER_PORTAL, MAX_LINK_LENGTH } from '../config.js';
import { ask } from './api.js';

/** Replies need no permission. These let the bot edit its boards later, show embeds and files, and post the daily word. */
const PERMISSIONS = Can.ViewChannel | Can.SendMessages | Can.SendMessagesInThreads | Can.EmbedLinks | Can.AttachFiles;
const MESSAGE_CONTENT = ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;

export const USER_INSTALL_OFF = `User Install is off, so the game works in servers only. For group DMs too, tick it on the Installation page at ${DEVELOPER_PORTAL} and start the bot again.`;
export const MESSAGE_CONTENT_OFF = `TYPED_GUESSES is on, but servers' messages cannot be read: turn on Message Content Intent on the Bot page at ${DEVELOPER_PORTAL}, where from 10,000 users you must apply for it each year, and start the bot again.`;

const authorize = (applicationId: string): string => `https://discord.com/oauth2/authorize?client_id=${applicationId}`;

export const inviteUrl = (applicationId: string): string =>
  `${authorize(applicationId)}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;

/** An invite that also asks for Manage Roles, which only the champion needs. */
export function withManageRoles(invite: string, serverId: string): string {
  const url = new URL(invite);
  url.searchParams.set('permissions', String(PERMISSIONS | Can.ManageRoles));
  url.searchParams.set('guild_id', serverId);
  return url.href;
}

export interface Portal {
  /** Where the app may be installed. Discord refuses a command that names any other kind. */
  readonly installs: readonly Install[];
  /** The link that adds it to a person's account, if it may go there. */
  readonly accountUrl: string | undefined;
  readonly allowsMessageContent: boolean;
  /** These stand in for PRIVACY_URL and SUPPORT_URL: the policy that the portal names, and the owner's profile. */
  readonly privacyUrl: string | undefined;
  readonly supportUrl: string | undefined;
}

export function portalOf(application: APIApplication): Portal {
  const { id, flags, integration_types_config: config = {}, privacy_policy_url: policy, team, owner } = application;
  const ticked = [Install.GuildInstall, Install.UserInstall].filter((install) => install in config);
  const accountUrl = `${authorize(id)}&integration_type=${Install.UserInstall}&scope=applications.commands`;
  const ownerId = team?.owner_user_id ?? owner?.id;
  return {
    installs: ticked.length > 0 ? ticked : [Install.GuildInstall],
    accountUrl: ticked.includes(Install.UserInstall) ? accountUrl : undefined,
    allowsMessageContent: (flags & MESSAGE_CONTENT) !== 0,
    privacyUrl: policy && policy.length <= MAX_LINK_LENGTH ? policy : undefined,
    supportUrl: ownerId && `https://discord.com/users/${ownerId}`,
  };
}

export const readPortal = async (rest: REST): Promise<Portal> =>
  portalOf(await ask<APIApplication>(rest, Routes.currentApplication()));

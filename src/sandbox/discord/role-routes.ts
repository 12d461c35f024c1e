import { PermissionFlagsBits as Can } from 'discord.js';
import { BOT_USER, userPayload } from './ids.js';
import type { LoopbackDiscord } from './loopback.js';
import { allows } from './permissions.js';
import { Refusal } from './refusal.js';
import type { Answer, Request, Route } from './rest.js';
import { BOT_MEMBERSHIP, type Server } from './server.js';

const MEMBER_ROLE = /^\/guilds\/(\d+)\/members\/(\d+)\/roles\/(\d+)$/;

/** The routes that tell of a server's roles, and give and take them. */
export function roleRoutes(discord: LoopbackDiscord): Route[] {
  function joined(id: string): Server {
    const server = [...discord.servers].find((one) => one.id === id);
    if (!server || server.state === 'removed') throw new Refusal('unknownServer');
    return server;
  }

  const listRoles = (_: Request, id: string): Answer => ({ status: 200, body: joined(id).toJSON().roles });
  const listChannels = (_: Request, id: string): Answer => ({ status: 200, body: joined(id).toJSON().channels });

  function describeMember(_: Request, serverId: string, userId: string): Answer {
    const held = joined(serverId).roles.members.get(userId);
    // Asking is the only way to learn that someone has left, so this answer is no fault of the bot's.
    if (!held) return { status: 404, body: { code: 10007, message: 'Unknown Member' } };
    const user = userPayload(userId, discord.places.nameOf(userId) ?? '');
    return { status: 200, body: { ...BOT_MEMBERSHIP, user, roles: [...held] } };
  }

  function changeRole({ method }: Request, serverId: string, userId: string, roleId: string): Answer {
    const { roles } = joined(serverId);
    const [held, name] = [roles.members.get(userId), roles.names.get(roleId)];
    if (!held) throw new Refusal('unknownMember');
    if (name === undefined || roleId === serverId) throw new Refusal('unknownRole');
    const { managed, position } = roles.termsOf(name);
    const own = ['@everyone', ...roles.namesHeldBy(BOT_USER.id)].map((one) => roles.termsOf(one));
    const mayManage = own.some(({ permissions }) => allows(permissions, Can.ManageRoles));
    if (managed || !mayManage || !own.some((one) => one.position > position)) throw new Refusal('missingPermissions');
    if (method === 'PUT') held.add(roleId);
    else held.delete(roleId);
    return { status: 204 };
  }

  return [
    { name: 'roles', method: 'GET', path: /^\/guilds\/(\d+)\/roles$/, answer: listRoles },
    { name: 'roles', method: 'GET', path: /^\/guilds\/(\d+)\/channels$/, answer: listChannels },
    { name: 'roles', method: 'GET', path: /^\/guilds\/(\d+)\/members\/(\d+)$/, answer: describeMember },
    { name: 'member-role', method: 'PUT', path: MEMBER_ROLE, answer: changeRole },
    { name: 'member-role', method: 'DELETE', path: MEMBER_ROLE, answer: changeRole },
  ];
}

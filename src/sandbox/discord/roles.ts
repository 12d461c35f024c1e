import { PermissionFlagsBits as Can } from 'discord.js';
import { BOT_USER, idFor } from './ids.js';
import { EVERYDAY_PERMISSIONS } from './permissions.js';

export const BOT_ROLE = BOT_USER.global_name;
/** Whoever sits down as a moderator has it. */
export const MODERATORS_ROLE = 'Moderators';
export const MODERATORS_PERMISSIONS = Can.ManageMessages | Can.ManageGuild;

export interface RoleTerms {
  position: number;
  permissions: bigint;
  managed: boolean;
}

const ORDINARY: RoleTerms = { position: 1, permissions: EVERYDAY_PERMISSIONS, managed: false };
const SPECIAL = new Map<string, Partial<RoleTerms>>([
  ['@everyone', { position: 0 }],
  [MODERATORS_ROLE, { position: 10, permissions: EVERYDAY_PERMISSIONS | MODERATORS_PERMISSIONS }],
  // Nobody can follow an invite here, so the bot has what the champion's asks for.
  [BOT_ROLE, { position: 20, permissions: EVERYDAY_PERMISSIONS | Can.ManageRoles, managed: true }],
]);

/** A server's roles, and who is in it with which of them. */
export class Roles {
  /** By id. */
  readonly names = new Map<string, string>();
  /** The ids of each member's roles. Deleting a member has them leave. */
  readonly members = new Map<string, Set<string>>();
  readonly #terms = new Map<string, RoleTerms>();

  constructor(private readonly serverId: string) {
    this.idOf('@everyone');
    this.seat(BOT_USER.id, [BOT_ROLE]);
  }

  /** A role is made when it is first named. */
  idOf(name: string): string {
    const id = name === '@everyone' ? this.serverId : idFor('role', this.serverId, name);
    this.names.set(id, name);
    return id;
  }

  /** Changing them edits the role. */
  termsOf(name: string): RoleTerms {
    const terms = this.#terms.get(name) ?? { ...ORDINARY, ...SPECIAL.get(name) };
    this.#terms.set(name, terms);
    return terms;
  }

  /** Has someone join, if they are not here, and gives them these roles. */
  seat(userId: string, names: readonly string[]): void {
    this.members.set(userId, new Set([...(this.members.get(userId) ?? []), ...names.map((name) => this.idOf(name))]));
  }

  namesHeldBy(userId: string): string[] {
    return [...(this.members.get(userId) ?? [])].flatMap((id) => this.names.get(id) ?? []);
  }

  delete(name: string): void {
    const id = this.idOf(name);
    this.names.delete(id);
    for (const held of this.members.values()) held.delete(id);
  }
}

// Where games may be played, who may supply text, and which text may be shown.
import type { BaseInteraction } from 'discord.js';
import { actorOf, hasRole } from '../discord/actor.js';
import { note, type Reply } from '../discord/reply.js';
import type { Settings } from '../rules/settings.js';
import { NOTES, onlyForRole, onlyInChannels } from '../views/notes.js';
import { isOffensive, wordsOf } from '../words/blocklist.js';
import type { App } from './app.js';

export const isBlocked = (text: string, { blockedWords }: Settings): boolean =>
  isOffensive(text) || wordsOf(text).some((word) => blockedWords.includes(word));

/** The refusal, if no game may start here. */
export async function channelGate(app: App, interaction: BaseInteraction): Promise<Reply | null> {
  const { channelIds } = await app.store.servers.settings(actorOf(interaction).guildId);
  const allowed = channelIds.length === 0 || channelIds.some((id) => app.threads.isWithin(interaction, id));
  return allowed ? null : note(onlyInChannels(channelIds));
}

/** The refusal, if this member may not put these texts before the channel. */
export async function supplyGate(app: App, interaction: BaseInteraction, texts: string[]): Promise<Reply | null> {
  const elsewhere = await channelGate(app, interaction);
  if (elsewhere) return elsewhere;
  const settings = await app.store.servers.settings(actorOf(interaction).guildId);
  const { supplierRoleId } = settings;
  if (supplierRoleId && !hasRole(interaction, supplierRoleId)) return note(onlyForRole(supplierRoleId));
  return texts.some((text) => isBlocked(text, settings)) ? note(NOTES.blocked) : null;
}

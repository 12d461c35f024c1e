// What the parts of /settings ask about a channel in which the bot is to post by itself.
import { isPostable, lackedForEmbeds, needsInvitation } from '../../src/discord/reach.js';
import type { Context } from '../context.js';

/** The channel that a form offers at first. */
export function postableHere({ actor, channelFacts }: Context): string | null {
  const here = channelFacts(actor.channelId);
  return here && isPostable(here) ? actor.channelId : null;
}

/** What to tell a manager if the bot is known to lack a permission there. */
export function whatIsLacking({ channelFacts, t }: Context, channelId: string, { embeds = true } = {}): string | null {
  const facts = channelFacts(channelId);
  const lacked = (facts ? lackedForEmbeds(facts) : []).filter((name) => embeds || name !== 'EmbedLinks');
  const permissions = lacked.map((name) => t(`daily.permission.${name}`));
  return permissions.length > 0 ? t('daily.settings.lacking', { channel: `<#${channelId}>`, permissions }) : null;
}

/** What to tell a manager if the bot is known to be unable to post there. */
export function whyCannotPost(context: Context, channelId: string): string | null {
  const { app, actor, t } = context;
  if (!app.hasBot(actor.placeId)) return t('daily.settings.needsBot', { url: `<${app.links.inviteUrl ?? ''}>` });
  return whatIsLacking(context, channelId);
}

export function privateThreadWarning({ channelFacts, t }: Context, channelId: string): string | null {
  const facts = channelFacts(channelId);
  return facts && needsInvitation(facts) ? t('daily.settings.privateThread') : null;
}

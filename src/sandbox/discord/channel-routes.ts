import { MessageFlags, PermissionFlagsBits as Can } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Channel } from './channel.js';
import type { LoopbackDiscord } from './loopback.js';
import { Message } from './message.js';
import type { Draft } from './messages.js';
import { Refusal } from './refusal.js';
import type { Answer, Request, Route } from './rest.js';
import { channelMessageBody, messageBody } from './schemas/message.js';

const MESSAGES = /^\/channels\/(\d+)\/messages$/;
const MESSAGE = /^\/channels\/(\d+)\/messages\/(\d+)$/;
/** Discord says only "a few minutes". */
const NONCE_LIFE_MS = 2 * 60_000;

const ok = (message: Message, more?: object): Answer => ({ status: 200, body: { ...message.toJSON(), ...more } });

function checkDraft(channel: Channel, { body, uploads }: Draft): void {
  if ((body.flags ?? 0) & MessageFlags.Ephemeral) throw new Refusal('invalidBody', 'only a reply can be ephemeral');
  if (uploads.length > 0 && !channel.lets(Can.AttachFiles)) throw new Refusal('missingPermissions', 'Attach Files');
}

/** Without Embed Links, Discord is reported to drop the embeds and give no error. */
const asAllowedIn = (channel: Channel, draft: Draft): Draft =>
  draft.body.embeds && !channel.lets(Can.EmbedLinks) ? { ...draft, body: { ...draft.body, embeds: [] } } : draft;

/** The routes that show a message by the bot's own token, and so by its permissions. */
export function channelRoutes(discord: LoopbackDiscord): Route[] {
  const nonces = new LRUCache<string, { message: Message; at: number }>({ max: 20_000 });

  function openChannel(id: string): Channel {
    const channel = discord.places.channels.get(id);
    if (!channel) throw new Refusal('unknownChannel');
    if (!channel.isOpenToBot) throw new Refusal('missingAccess');
    return channel;
  }

  function publicMessage(channelId: string, id: string): Message {
    const channel = openChannel(channelId);
    const message = discord.messages.find(id);
    if (message?.channel !== channel || message.private || message.deleted) throw new Refusal('unknownMessage');
    return message;
  }

  function post({ body, uploads }: Request, channelId: string): Answer {
    const channel = openChannel(channelId);
    const draft = { body: discord.read(channelMessageBody, body), uploads };
    if (channel.server && !channel.lets(channel.sendPermission)) throw new Refusal('missingPermissions');
    checkDraft(channel, draft);

    // A nonce belongs to its author, whatever the channel.
    const nonce = draft.body.nonce?.toString();
    const earlier = nonce !== undefined && draft.body.enforce_nonce ? nonces.get(nonce) : undefined;
    if (earlier && discord.now() - earlier.at <= NONCE_LIFE_MS) return ok(earlier.message, { nonce });
    const message = discord.messages.post(new Message(channel, undefined, 0), asAllowedIn(channel, draft));
    if (nonce !== undefined) nonces.set(nonce, { message, at: discord.now() });
    return ok(message, { nonce });
  }

  /** The latest messages, newest first. Without Read Message History there are none, and no error. */
  function list({ query }: Request, channelId: string): Answer {
    const channel = openChannel(channelId);
    const all = channel.lets(Can.ReadMessageHistory) ? discord.messages.all() : [];
    const latest = all
      .filter((one) => one.channel === channel && !one.private)
      .slice(-Number(query.get('limit') ?? 50));
    return { status: 200, body: latest.reverse().map((message) => message.toJSON()) };
  }

  function edit({ body, uploads }: Request, channelId: string, id: string): Answer {
    const message = publicMessage(channelId, id);
    if (message.author) throw new Refusal('notTheAuthor');
    const draft = { body: discord.read(messageBody, body), uploads };
    checkDraft(message.channel, draft);
    const limited = discord.rateLimits.checkEdit(message, discord.time() - message.createdAt.getTime());
    if (limited) return limited;
    discord.messages.edit(message, asAllowedIn(message.channel, draft));
    // A bot may defer a tap and then redraw the board by this route.
    for (const exchange of discord.unanswered) if (exchange.original === message) exchange.show(message);
    return ok(message);
  }

  function remove(_: Request, channelId: string, id: string): Answer {
    const message = publicMessage(channelId, id);
    if (message.author && !message.channel.lets(Can.ManageMessages)) {
      throw new Refusal('missingPermissions', 'Manage Messages');
    }
    discord.messages.delete(message);
    return { status: 204 };
  }

  const one = { name: 'channel-message', path: MESSAGE } as const;
  return [
    { ...one, method: 'POST', path: MESSAGES, answer: post },
    { ...one, method: 'GET', path: MESSAGES, answer: list },
    { ...one, method: 'GET', answer: (_, channelId, id) => ok(publicMessage(channelId, id)) },
    { ...one, method: 'PATCH', answer: edit },
    { ...one, method: 'DELETE', answer: remove },
  ];
}

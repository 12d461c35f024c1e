import { InteractionResponseType as Callback, PermissionFlagsBits as Can } from 'discord.js';
import type { Exchange } from './exchange.js';
import { APPLICATION_ID } from './ids.js';
import type { LoopbackDiscord } from './loopback.js';
import { Message } from './message.js';
import type { Draft } from './messages.js';
import { allows, type Channel } from './places.js';
import { parseBody, Refusal, trustBody } from './refusal.js';
import type { Answer, Request, Route } from './rest.js';
import { callbackBody } from './schemas/callback.js';
import { messageBody } from './schemas/message.js';

const CALLBACK = /^\/interactions\/(\d+)\/([^/]+)\/callback$/;
const FOLLOW_UPS = new RegExp(`^/webhooks/${APPLICATION_ID}/([^/]+)$`);
const TOKEN_MESSAGE = new RegExp(`^/webhooks/${APPLICATION_ID}/([^/]+)/messages/(@original|\\d+)$`);
const CHANNEL_MESSAGES = /^\/channels\/(\d+)\/messages$/;
const CHANNEL_MESSAGE = /^\/channels\/(\d+)\/messages\/(\d+)$/;

const ok = (message: Message): Answer => ({ status: 200, body: message.toJSON() });

function callbackResponse({ id, action, original, callback }: Exchange): Answer {
  const interaction = {
    id,
    type: action.type,
    response_message_id: original?.id,
    response_message_loading: original?.loading,
    response_message_ephemeral: original?.private,
  };
  const drew = callback?.type === Callback.ChannelMessageWithSource || callback?.type === Callback.UpdateMessage;
  const resource = { type: callback?.type, message: drew ? original?.toJSON() : undefined };
  return { status: 200, body: { interaction, resource } };
}

/** The routes that show a message: by an interaction's token, or by the bot's own in a channel. */
export function messageRoutes(discord: LoopbackDiscord): Route[] {
  const read: typeof parseBody = (schema, body) => (discord.validate ? parseBody : trustBody)(schema, body);
  const draftOf = ({ body, uploads }: Request): Draft => ({ body: read(messageBody, body), uploads });

  function acknowledge({ body, uploads, query }: Request, id: string, token: string): Answer {
    const exchange = discord.exchanges.get(token);
    if (exchange?.id !== id) throw new Refusal('unknownInteraction');
    exchange.acknowledge(read(callbackBody, body), uploads);
    return query.get('with_response') === 'true' ? callbackResponse(exchange) : { status: 204 };
  }

  function exchangeOf(token: string): Exchange {
    const exchange = discord.exchanges.get(token);
    if (!exchange) throw new Refusal('expiredToken');
    return exchange;
  }

  function visibleChannel(id: string): Channel {
    const channel = discord.places.channels.get(id);
    if (!channel) throw new Refusal('unknownChannel');
    const hidden =
      channel.server && (channel.server.state === 'removed' || !allows(channel.appPermissions, Can.ViewChannel));
    if (hidden) throw new Refusal('missingAccess');
    return channel;
  }

  function publicMessage(channelId: string, id: string): Message {
    const channel = visibleChannel(channelId);
    const message = discord.messages.find(id);
    if (message?.channel !== channel || message.private || message.deleted) throw new Refusal('unknownMessage');
    return message;
  }

  function postInChannel(request: Request, channelId: string): Answer {
    const channel = visibleChannel(channelId);
    const needed = channel.parent ? Can.SendMessagesInThreads : Can.SendMessages;
    if (channel.server && !allows(channel.appPermissions, needed)) throw new Refusal('missingPermissions');
    return ok(discord.messages.post(new Message(channel, undefined, 0), draftOf(request)));
  }

  function editInChannel(request: Request, channelId: string, id: string): Answer {
    const message = discord.messages.edit(publicMessage(channelId, id), draftOf(request));
    // A bot may defer a tap and then redraw the board by this route.
    for (const exchange of discord.unanswered) if (exchange.original === message) exchange.show(message);
    return ok(message);
  }

  function remove(message: Message): Answer {
    discord.messages.delete(message);
    return { status: 204 };
  }

  const byToken = { name: 'token-message', path: TOKEN_MESSAGE, open: true } as const;
  const byChannel = { name: 'channel-message', path: CHANNEL_MESSAGE } as const;
  return [
    { name: 'callback', method: 'POST', path: CALLBACK, open: true, answer: acknowledge },
    {
      name: 'follow-up',
      method: 'POST',
      path: FOLLOW_UPS,
      open: true,
      answer: (request, token) => ok(exchangeOf(token).followUp(draftOf(request))),
    },
    { ...byToken, method: 'GET', answer: (_, token, id) => ok(exchangeOf(token).find(id)) },
    { ...byToken, method: 'PATCH', answer: (request, token, id) => ok(exchangeOf(token).edit(id, draftOf(request))) },
    { ...byToken, method: 'DELETE', answer: (_, token, id) => remove(exchangeOf(token).find(id)) },
    { ...byChannel, method: 'POST', path: CHANNEL_MESSAGES, answer: postInChannel },
    { ...byChannel, method: 'GET', answer: (_, channelId, id) => ok(publicMessage(channelId, id)) },
    { ...byChannel, method: 'PATCH', answer: editInChannel },
    { ...byChannel, method: 'DELETE', answer: (_, channelId, id) => remove(publicMessage(channelId, id)) },
  ];
}

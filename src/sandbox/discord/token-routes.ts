import { InteractionResponseType as Callback, PermissionFlagsBits as Can } from 'discord.js';
import type { Exchange } from './exchange.js';
import { APPLICATION_ID } from './ids.js';
import type { LoopbackDiscord } from './loopback.js';
import type { Message } from './message.js';
import type { Draft } from './messages.js';
import { Refusal } from './refusal.js';
import type { Answer, Request, Route } from './rest.js';
import { callbackBody } from './schemas/callback.js';
import { messageBody } from './schemas/message.js';

const CALLBACK = /^\/interactions\/(\d+)\/([^/]+)\/callback$/;
const FOLLOW_UPS = new RegExp(`^/webhooks/${APPLICATION_ID}/([^/]+)$`);
const TOKEN_MESSAGE = new RegExp(`^/webhooks/${APPLICATION_ID}/([^/]+)/messages/(@original|\\d+)$`);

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

/** The routes that show a message by an interaction's token. */
export function tokenRoutes(discord: LoopbackDiscord): Route[] {
  const draftOf = ({ body, uploads }: Request): Draft => ({ body: discord.read(messageBody, body), uploads });

  function checkUploads({ action }: Exchange, { uploads }: Request): void {
    if (uploads.length > 0 && discord.repliesNeedAttachFiles && !action.channel.lets(Can.AttachFiles)) {
      throw new Refusal('missingPermissions', 'Attach Files');
    }
  }

  function acknowledge(request: Request, id: string, token: string): Answer {
    const exchange = discord.exchanges.get(token);
    if (exchange?.id !== id) throw new Refusal('unknownInteraction');
    checkUploads(exchange, request);
    exchange.acknowledge(discord.read(callbackBody, request.body), request.uploads);
    return request.query.get('with_response') === 'true' ? callbackResponse(exchange) : { status: 204 };
  }

  function followUp(request: Request, token: string): Answer {
    const exchange = exchangeOf(token);
    checkUploads(exchange, request);
    const { original } = exchange;
    if (original?.loading && original.deleted && !discord.followUpOutlivesPlaceholder) {
      throw new Refusal('unknownMessage', 'the placeholder was deleted');
    }
    return ok(exchange.followUp(draftOf(request)));
  }

  function edit(request: Request, token: string, id: string): Answer {
    const exchange = exchangeOf(token);
    checkUploads(exchange, request);
    return ok(exchange.edit(id, draftOf(request)));
  }

  function exchangeOf(token: string): Exchange {
    const exchange = discord.exchanges.get(token);
    if (!exchange) throw new Refusal('expiredToken');
    return exchange;
  }

  function remove(message: Message): Answer {
    discord.messages.delete(message);
    return { status: 204 };
  }

  const byToken = { name: 'token-message', path: TOKEN_MESSAGE, open: true } as const;
  return [
    { name: 'callback', method: 'POST', path: CALLBACK, open: true, answer: acknowledge },
    { name: 'follow-up', method: 'POST', path: FOLLOW_UPS, open: true, answer: followUp },
    { ...byToken, method: 'GET', answer: (_, token, id) => ok(exchangeOf(token).find(id)) },
    { ...byToken, method: 'PATCH', answer: edit },
    { ...byToken, method: 'DELETE', answer: (_, token, id) => remove(exchangeOf(token).find(id)) },
  ];
}

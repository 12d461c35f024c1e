import {
  DiscordAPIError,
  type Interaction,
  InteractionResponseType as Callback,
  MessageFlags,
  type RequestData,
  RESTJSONErrorCodes,
  type RouteLike,
  Routes,
} from 'discord.js';
import { fieldOf } from '../untyped.js';
import { gistOf, type Messages, type Tapped } from './messages.js';
import { bodyOf, tokenRequest } from './payload.js';
import type { Message, Reply } from './reply.js';

/** Half of Discord's three seconds. The rest is for the journey both ways. */
const DEFER_AFTER_MS = 1500;

type Deferral = 'public' | 'private' | 'update' | 'no-choices';

const flagsFor = (isPrivate: boolean): number | undefined => (isPrivate ? MessageFlags.Ephemeral : undefined);

function idOf(message: unknown): string | null {
  const id = fieldOf(message, 'id');
  return typeof id === 'string' ? id : null;
}

/** Answers one interaction: exactly once, and in time, by deferring if the reply is slow to come. */
export class Responder {
  /** The message whose control was used. */
  readonly #source: Tapped | null;
  readonly #deferral: Deferral;
  readonly #timer: NodeJS.Timeout;
  #acknowledged: Promise<unknown> | null = null;
  /** Whether a "thinking" message is waiting to be filled. */
  #placeholder = false;

  constructor(
    private readonly interaction: Interaction,
    isPrivate: boolean,
    private readonly messages: Messages,
  ) {
    const message = 'message' in interaction ? interaction.message : null;
    const { channelId } = interaction;
    this.#source = message && channelId ? { channelId, messageId: message.id, gist: gistOf(message) } : null;
    if (interaction.isAutocomplete()) this.#deferral = 'no-choices';
    else if (this.#source) this.#deferral = 'update';
    else this.#deferral = isPrivate ? 'private' : 'public';
    // A failed deferral is reported by `send`, which awaits it.
    this.#timer = setTimeout(() => void this.#defer().catch(() => undefined), DEFER_AFTER_MS);
  }

  /** Resolves to the id of the message that shows the reply, where the reply wants to know it. */
  async send(reply: Reply): Promise<string | null> {
    clearTimeout(this.#timer);
    if (this.#deferral === 'no-choices') {
      const choices = reply.kind === 'choices' ? reply.choices : [];
      await (this.#acknowledged ?? this.#callback(Callback.ApplicationCommandAutocompleteResult, { choices }));
      return null;
    }
    if (reply.kind === 'post') return this.#post(reply.message, reply.private, reply.afterwards !== undefined);
    if (reply.kind === 'update' && this.#source) {
      await this.#update(this.#source, reply.message, reply.note);
      return this.#source.messageId;
    }
    if (reply.kind !== 'form' || this.#acknowledged) throw new Error(`A reply of kind ${reply.kind} does not fit here`);
    await this.#callback(Callback.Modal, reply.form);
    return null;
  }

  /** The last resort after `send` failed, whether or not that left the interaction acknowledged. */
  async apologise(apology: Message): Promise<void> {
    if (this.#deferral === 'no-choices') return;
    const acknowledged = await this.#acknowledged?.then(
      () => true,
      () => false,
    );
    if (!acknowledged) this.#acknowledged = null;
    await this.#post(apology, true, false);
  }

  #defer(): Promise<unknown> {
    if (this.#deferral === 'update') return this.#callback(Callback.DeferredMessageUpdate);
    if (this.#deferral === 'no-choices')
      return this.#callback(Callback.ApplicationCommandAutocompleteResult, { choices: [] });
    this.#placeholder = true;
    return this.#callback(Callback.DeferredChannelMessageWithSource, { flags: flagsFor(this.#deferral === 'private') });
  }

  async #post(message: Message, isPrivate: boolean, wantsId: boolean): Promise<string | null> {
    const { rest } = this.interaction.client;
    if (!this.#acknowledged) {
      const query = wantsId ? new URLSearchParams({ with_response: 'true' }) : undefined;
      const body = bodyOf(message, flagsFor(isPrivate));
      const answer = await this.#callback(Callback.ChannelMessageWithSource, body, { files: message.files, query });
      if (!wantsId) return null;
      const posted =
        fieldOf(fieldOf(answer, 'resource'), 'message') ?? (await rest.get(this.#route(), { auth: false }));
      return this.#reachable(idOf(posted), this.#route());
    }

    await this.#acknowledged;
    if (this.#placeholder && isPrivate === (this.#deferral === 'private')) {
      return this.#reachable(idOf(await rest.patch(this.#route(), tokenRequest(message))), this.#route());
    }
    // A placeholder cannot change who sees it, and a follow-up would only fill it.
    if (this.#placeholder) await rest.delete(this.#route(), { auth: false });
    this.#placeholder = false;
    const { applicationId, token } = this.interaction;
    const id = idOf(await rest.post(Routes.webhook(applicationId, token), tokenRequest(message, flagsFor(isPrivate))));
    return id && this.#reachable(id, this.#route(id));
  }

  async #update(source: Tapped, message: Message, note: Message | undefined): Promise<void> {
    await this.messages.write(source, message, async (newest) => {
      if (this.#acknowledged) {
        await this.#acknowledged;
        await this.interaction.client.rest.patch(this.#route(), tokenRequest(newest));
      } else {
        await this.#callback(Callback.UpdateMessage, bodyOf(newest));
      }
      this.#reachable(source.messageId, this.#route());
    });
    if (note) await this.#post(note, true, false);
  }

  #callback(type: Callback, data?: object, request?: RequestData): Promise<unknown> {
    const { client, id, token } = this.interaction;
    this.#acknowledged = client.rest
      .post(Routes.interactionCallback(id, token), { ...request, auth: false, body: { type, data } })
      .catch((error: unknown) => {
        // The library retries a request whose answer was lost, and then hears that the first try had landed.
        const landed = RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
        if (!(error instanceof DiscordAPIError && error.code === landed)) throw error;
      });
    return this.#acknowledged;
  }

  #route(messageId = '@original'): RouteLike {
    return Routes.webhookMessage(this.interaction.applicationId, this.interaction.token, messageId);
  }

  #reachable(messageId: string | null, route: RouteLike): string | null {
    if (messageId) this.messages.reachBy(messageId, route);
    return messageId;
  }
}

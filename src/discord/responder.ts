import {
  DiscordAPIError,
  type Interaction,
  InteractionResponseType as Callback,
  MessageFlags,
  RESTJSONErrorCodes,
  type RouteLike,
  Routes,
} from 'discord.js';
import type { Cancel, Clock } from '../clock.js';
import { fieldOf } from '../untyped.js';
import { gistOf, type Messages, type Tapped } from './messages.js';
import { bodyOf, type Message, type Posted, type Reply, tokenRequest } from './reply.js';

/** Half of Discord's three seconds. The rest is for the journey both ways. */
const DEFER_AFTER_MS = 1500;

type Deferral = 'public' | 'private' | 'update' | 'no-choices';

const flagsFor = (isPrivate: boolean): number | undefined => (isPrivate ? MessageFlags.Ephemeral : undefined);

function readPosted(message: unknown): Posted | null {
  const [id, flags] = [fieldOf(message, 'id'), Number(fieldOf(message, 'flags'))];
  return typeof id === 'string' ? { id, isPrivate: (flags & MessageFlags.Ephemeral) !== 0 } : null;
}

/** Answers one interaction: exactly once, and in time, by deferring if the reply is slow to come. */
export class Responder {
  /** The message whose control was used. */
  readonly #source: (Tapped & Posted) | null;
  readonly #deferral: Deferral;
  readonly #cancelDeferral: Cancel;
  #acknowledged: Promise<unknown> | null = null;
  /** Who sees the "thinking" message, if one is waiting to be filled. */
  #placeholder: 'public' | 'private' | null = null;

  constructor(
    private readonly interaction: Interaction,
    isPrivate: boolean,
    private readonly messages: Messages,
    clock: Clock,
  ) {
    const message = 'message' in interaction ? interaction.message : null;
    this.#source = message && {
      channelId: null,
      messageId: message.id,
      gist: gistOf(message),
      id: message.id,
      isPrivate: message.flags.has(MessageFlags.Ephemeral),
    };
    if (interaction.isAutocomplete()) this.#deferral = 'no-choices';
    else if (this.#source) this.#deferral = 'update';
    else this.#deferral = isPrivate ? 'private' : 'public';
    // A failed deferral is reported by `send`, which awaits it.
    const defer = () => (this.#acknowledged ?? this.#defer()).catch(() => undefined);
    this.#cancelDeferral = clock.after(DEFER_AFTER_MS, () => void defer());
  }

  /** Resolves to the message that shows the reply, unless that is a private one with nothing to follow. */
  async send(reply: Reply): Promise<Posted | null> {
    this.#cancelDeferral();
    if (this.#deferral === 'no-choices') {
      const choices = reply.kind === 'choices' ? reply.choices : [];
      await (this.#acknowledged ?? this.#callback(Callback.ApplicationCommandAutocompleteResult, { choices }));
      return null;
    }
    if (reply.kind === 'form' && !this.#acknowledged) {
      await this.#callback(Callback.Modal, reply.form);
      return null;
    }
    if (reply.kind === 'post') return this.#post(reply.message, reply.private, !reply.private || !!reply.afterwards);
    if (reply.kind === 'update' && this.#source) return this.#update(this.#source, reply.message);
    if (reply.kind === 'silent' && this.#source) {
      await (this.#acknowledged ?? this.#defer());
      return this.#reachable(this.#source, this.#route());
    }
    throw new Error(`A reply of kind ${reply.kind} does not fit here`);
  }

  /** In private, unless it pings someone, who could not see it then. */
  async tell(note: Message): Promise<string | null> {
    return (await this.#post(note, !note.pings, false))?.id ?? null;
  }

  /** Defers at once, to learn whether Discord still takes an answer. */
  async isAnswerable(): Promise<boolean> {
    try {
      await this.#defer();
      return true;
    } catch {
      return false;
    }
  }

  /** The last resort after `send` failed, whether or not that left the interaction acknowledged. */
  async apologise(apology: Message): Promise<void> {
    if (this.#deferral === 'no-choices') return;
    const acknowledged = await this.#acknowledged?.then(
      () => true,
      () => false,
    );
    if (!acknowledged) this.#acknowledged = null;
    await this.tell(apology);
  }

  #defer(deferral = this.#deferral): Promise<unknown> {
    if (deferral === 'update') return this.#callback(Callback.DeferredMessageUpdate);
    if (deferral === 'no-choices')
      return this.#callback(Callback.ApplicationCommandAutocompleteResult, { choices: [] });
    this.#placeholder = deferral;
    return this.#callback(Callback.DeferredChannelMessageWithSource, { flags: flagsFor(deferral === 'private') });
  }

  async #post(drawn: Message, isPrivate: boolean, wantsId: boolean): Promise<Posted | null> {
    const { mentions } = this.messages;
    const message = mentions.addTo(drawn);
    if (!this.#acknowledged && !message.files) return this.#postAtOnce(message, isPrivate, wantsId);
    // The time that an upload takes would count towards the three seconds.
    await (this.#acknowledged ?? this.#defer(isPrivate ? 'private' : 'public'));
    try {
      return await this.#postLater(message, isPrivate);
    } catch (error) {
      const refused = error instanceof DiscordAPIError && [403, 413].includes(error.status);
      if (!refused || !message.withoutFiles) throw error;
      return this.#postLater(mentions.addTo(message.withoutFiles), isPrivate);
    }
  }

  async #postAtOnce(message: Message, isPrivate: boolean, wantsId: boolean): Promise<Posted | null> {
    const query = wantsId ? new URLSearchParams({ with_response: 'true' }) : undefined;
    const answer = await this.#callback(Callback.ChannelMessageWithSource, bodyOf(message, flagsFor(isPrivate)), query);
    if (!wantsId) return null;
    const { rest } = this.interaction.client;
    const posted = fieldOf(fieldOf(answer, 'resource'), 'message') ?? (await rest.get(this.#route(), { auth: false }));
    return this.#reachable(readPosted(posted), this.#route());
  }

  async #postLater(message: Message, isPrivate: boolean): Promise<Posted | null> {
    const { client, applicationId, token } = this.interaction;
    const placeholder = this.#placeholder;
    if (placeholder) {
      // A placeholder cannot change who sees it, and filling it pings nobody. It is filled all the same, or the
      // follow-up would fill it.
      const fits = isPrivate === (placeholder === 'private') && !message.pings;
      const filled = await client.rest.patch(this.#route(), tokenRequest(fits ? message : { content: '…' }));
      this.#placeholder = null;
      if (fits) return this.#reachable(readPosted(filled), this.#route());
    }
    const followUp = tokenRequest(message, flagsFor(isPrivate));
    const posted = readPosted(await client.rest.post(Routes.webhook(applicationId, token), followUp));
    // Only now, since a follow-up may fail once the first reply is gone.
    if (placeholder) await client.rest.delete(this.#route(), { auth: false }).catch(() => undefined);
    return posted && this.#reachable(posted, this.#route(posted.id));
  }

  async #update(source: Tapped & Posted, message: Message): Promise<Posted> {
    await this.messages.write(source, message, async (newest) => {
      if (this.#acknowledged) {
        await this.#acknowledged;
        await this.interaction.client.rest.patch(this.#route(), tokenRequest(newest));
      } else {
        await this.#callback(Callback.UpdateMessage, bodyOf(newest));
      }
      this.#reachable(source, this.#route());
    });
    return source;
  }

  #callback(type: Callback, data?: object, query?: URLSearchParams): Promise<unknown> {
    const { client, id, token } = this.interaction;
    this.#acknowledged = client.rest
      .post(Routes.interactionCallback(id, token), { query, auth: false, body: { type, data } })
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

  #reachable(posted: Posted | null, route: RouteLike): Posted | null {
    if (posted) this.messages.reachBy(posted.id, route);
    return posted;
  }
}

import { InteractionResponseType as Callback, InteractionType, MessageFlags } from 'discord.js';
import type { Channel } from './channel.js';
import { newId } from './ids.js';
import { Message, type Cause } from './message.js';
import type { Draft, Messages } from './messages.js';
import { Refusal } from './refusal.js';
import type { CallbackBody } from './schemas/callback.js';

export const ACKNOWLEDGE_WITHIN_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60_000;
const FOLLOW_UPS_WITHOUT_INSTALL = 5;

export interface Action {
  readonly type: InteractionType;
  readonly channel: Channel;
  readonly cause: Cause;
  /** The message whose control was used, directly or to open the form. */
  readonly source?: Message | undefined;
  /** True where only a person's account brings the app, which limits the follow-ups. */
  readonly byAccountAlone?: boolean;
  /** Makes every new message ephemeral, whatever the bot asks for. */
  readonly forcedPrivate?: boolean;
  /** How much of its time has gone before the bot hears of it. */
  readonly lateMs?: number;
}

function mayAnswer({ type, source }: Action, callback: Callback): boolean {
  if (type === InteractionType.ApplicationCommandAutocomplete) {
    return callback === Callback.ApplicationCommandAutocompleteResult;
  }
  if (callback === Callback.Modal) return type !== InteractionType.ModalSubmit;
  if (callback === Callback.UpdateMessage || callback === Callback.DeferredMessageUpdate) return source !== undefined;
  return callback !== Callback.ApplicationCommandAutocompleteResult;
}

/** One interaction, and all that the bot does with its token. */
export class Exchange {
  readonly id: string;
  readonly token: string;
  /** The messages that the bot posted or redrew with this token, in the order of their first showing. */
  readonly shown: Message[] = [];
  callback: CallbackBody | undefined;
  acknowledgedInMs = NaN;
  original: Message | undefined;
  /** Called after the acknowledgement, and after each message shown. */
  onProgress: (() => void) | undefined;
  private readonly startedAt: number;
  private followUps = 0;

  constructor(
    readonly action: Action,
    private readonly messages: Messages,
    private readonly clock: () => number,
  ) {
    const { lateMs = 0 } = action;
    this.id = newId(Date.now() - lateMs);
    this.token = `interaction-token-${this.id}`;
    this.startedAt = clock() - lateMs;
  }

  acknowledge(callback: CallbackBody, uploads: Draft['uploads']): void {
    const elapsed = this.clock() - this.startedAt;
    if (this.callback) throw new Refusal('alreadyAcknowledged');
    if (elapsed > ACKNOWLEDGE_WITHIN_MS) throw new Refusal('unknownInteraction', 'the 3 seconds are over');
    if (!mayAnswer(this.action, callback.type)) {
      throw new Refusal('invalidBody', `${Callback[callback.type]} cannot answer this interaction`);
    }
    this.original = this.apply(callback, uploads);
    this.callback = callback;
    this.acknowledgedInMs = elapsed;
    if (this.original && !isDeferral(callback)) this.show(this.original);
    else this.onProgress?.();
  }

  followUp(draft: Draft): Message {
    this.checkToken();
    if (this.original?.loading && !this.original.deleted) return this.edit('@original', draft);
    if (this.action.byAccountAlone && this.followUps >= FOLLOW_UPS_WITHOUT_INSTALL) {
      throw new Refusal('tooManyFollowUps');
    }
    const message = this.messages.post(this.newMessage(draft.body.flags), draft);
    this.followUps++;
    return this.show(message);
  }

  /** A token reaches its original and its own follow-ups, and no other message. */
  find(id: string): Message {
    this.checkToken();
    const message = id === '@original' ? this.original : [this.original, ...this.shown].find((one) => one?.id === id);
    if (!message || message.deleted) throw new Refusal('unknownMessage');
    return message;
  }

  edit(id: string, draft: Draft): Message {
    return this.show(this.messages.edit(this.find(id), draft));
  }

  show(message: Message): Message {
    if (!this.shown.includes(message)) this.shown.push(message);
    message.lastUsedBy.set(this.action.cause.person.id, this.startedAt);
    this.onProgress?.();
    return message;
  }

  private apply(callback: CallbackBody, uploads: Draft['uploads']): Message | undefined {
    const { source } = this.action;
    switch (callback.type) {
      case Callback.ChannelMessageWithSource:
        return this.messages.post(this.newMessage(callback.data.flags), { body: callback.data, uploads });
      case Callback.DeferredChannelMessageWithSource:
        return this.messages.post(this.newMessage(callback.data?.flags));
      case Callback.UpdateMessage:
        return source && this.messages.edit(source, { body: callback.data, uploads });
      case Callback.DeferredMessageUpdate:
        return source;
      default:
        return undefined;
    }
  }

  private newMessage(flags: number | null | undefined): Message {
    const { channel, cause, forcedPrivate } = this.action;
    return new Message(channel, cause, forcedPrivate ? MessageFlags.Ephemeral : flags);
  }

  private checkToken(): void {
    if (!this.callback) throw new Refusal('unknownWebhook', 'the interaction was never acknowledged');
    if (this.clock() - this.startedAt > TOKEN_LIFE_MS) throw new Refusal('expiredToken', 'the 15 minutes are over');
  }
}

export const isDeferral = ({ type }: CallbackBody): boolean =>
  type === Callback.DeferredChannelMessageWithSource || type === Callback.DeferredMessageUpdate;

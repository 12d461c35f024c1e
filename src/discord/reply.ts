import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type {
  APIActionRowComponent,
  APIApplicationCommandOptionChoice,
  APIComponentInMessageActionRow,
  APIEmbed,
  APIModalInteractionResponseCallbackData,
  RequestData,
} from 'discord.js';
import type { Actor } from '../rules/place.js';

export type ActionRow = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Form = APIModalInteractionResponseCallbackData;

export interface Upload {
  readonly name: string;
  readonly data: Buffer;
  /** Alt text. */
  readonly description?: string;
}

/** A file, packed if it is too large to send as it is. */
export async function asUpload(name: string, data: Buffer, sizeLimit: number): Promise<Upload> {
  return data.length > sizeLimit ? { name: `${name}.gz`, data: await promisify(gzip)(data) } : { name, data };
}

export interface Message {
  readonly content?: string;
  readonly embeds?: APIEmbed[];
  readonly components?: ActionRow[];
  readonly files?: Upload[];
  /** Sent instead if Discord refuses the files. */
  readonly withoutFiles?: Message;
  readonly edition?: Edition;
  /** Says what it shows in plain sentences, for a person who uses a screen reader. It is never sent with it. */
  readonly inWords?: Narrator | undefined;
  /** The mentions in its content that ping. */
  readonly pings?:
    { readonly users: readonly string[] } | { readonly roles: [string] } | { readonly parse: ['everyone'] };
}

export type Narrator = (reader: Actor) => Promise<{
  readonly text: string;
  /** What will be worth saying at a later time, such as how a vote came out. */
  readonly sequel?: { readonly at: number; readonly inWords: Narrator } | undefined;
}>;

/** Orders the drawings of one posted message, so that an older one never replaces a newer one. */
export interface Edition {
  /** Of the stored state that was drawn. */
  readonly version: number;
  /** Decides between drawings of one version, in the order of `FORMS`. */
  readonly form: (typeof FORMS)[number];
}

/** A `partial` drawing lacks something that a `full` one has, and a `replaced` one points to a newer message. */
const FORMS = ['partial', 'full', 'replaced'] as const;

export const isNewer = (one: Edition, other: Edition): boolean =>
  one.version === other.version ? FORMS.indexOf(one.form) > FORMS.indexOf(other.form) : one.version > other.version;

/** A message that is on Discord. */
export interface Posted {
  readonly id: string;
  readonly isPrivate: boolean;
}

/** Work that follows a reply, and may `tell` the person more in private, which gives that message's id. They never wait for it. */
export type Afterwards = (shown: Posted, tell: (note: Message) => Promise<string | null>) => Promise<void> | void;

interface Shown {
  readonly message: Message;
  /** Follows the message, in private. */
  readonly note?: Message;
  readonly afterwards?: Afterwards;
  /** Runs in place of `afterwards` if Discord did not take the message. */
  readonly ifUndelivered?: () => Promise<unknown>;
}

/** What a handler returns. Only the responder talks to Discord. */
export type Reply =
  | (Shown & {
      readonly kind: 'post';
      readonly private: boolean;
      /** If given, it runs in place of `afterwards` when Discord shows a public message to one person only. */
      readonly ifUnseen?: Afterwards;
    })
  // Takes a tap, and changes nothing.
  | { readonly kind: 'silent'; readonly afterwards: Afterwards }
  | (Shown & { readonly kind: 'update' })
  | { readonly kind: 'form'; readonly form: Form }
  | { readonly kind: 'choices'; readonly choices: APIApplicationCommandOptionChoice[] };

/** A new message for the whole channel. */
export const post = (message: Message, note?: Message): Reply => ({ kind: 'post', message, note, private: false });

/** A new message that only the person who asked can see. */
export const note = (message: Message | string): Reply => ({
  kind: 'post',
  message: typeof message === 'string' ? { content: message } : message,
  private: true,
});

/** Redraws the message whose control was used. */
export const update = (message: Message, afterwards?: Afterwards): Reply => ({ kind: 'update', message, afterwards });

export const openForm = (form: Form): Reply => ({ kind: 'form', form });

const MAX_CHOICES = 25;
const MAX_CHOICE_LENGTH = 100;

export type Choice = APIApplicationCommandOptionChoice<string>;

export const suggest = (choices: readonly Choice[]): Reply => ({
  kind: 'choices',
  choices: choices.filter(({ value }) => value.length <= MAX_CHOICE_LENGTH).slice(0, MAX_CHOICES),
});

/** Every part is always given, so that an edit leaves nothing of the old message behind. No other mention pings. */
export function bodyOf({ content = '', embeds = [], components = [], files, pings }: Message, flags?: number) {
  const attachments = files?.map(({ name, description }, id) => ({ id, filename: name, description }));
  return { content, embeds, components, attachments, flags, allowed_mentions: { parse: [], ...pings } };
}

/**
 * A request on an interaction's token. It must not carry the bot's own: discord.js forgets that one
 * when a request with it is answered 401, as one on an expired interaction is.
 */
export function tokenRequest(message: Message, flags?: number): RequestData {
  return { auth: false, body: bodyOf(message, flags), files: message.files };
}

import type {
  APIActionRowComponent,
  APIApplicationCommandOptionChoice,
  APIComponentInMessageActionRow,
  APIEmbed,
  APIModalInteractionResponseCallbackData,
} from 'discord.js';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Form = APIModalInteractionResponseCallbackData;

export interface Upload {
  readonly name: string;
  readonly data: Buffer;
  /** Alt text. */
  readonly description?: string;
}

export interface Message {
  readonly content?: string;
  readonly embeds?: APIEmbed[];
  readonly components?: Row[];
  readonly files?: Upload[];
  /** Rises with the state that is drawn, so that an older drawing never replaces a newer one. */
  readonly version?: number;
}

/** Work that follows a reply. The player never waits for it. */
export type Afterwards = (messageId: string) => Promise<void>;

/** What a handler returns. Only the responder talks to Discord. */
export type Reply =
  | { readonly kind: 'post'; readonly message: Message; readonly private: boolean; readonly afterwards?: Afterwards }
  | { readonly kind: 'update'; readonly message: Message; readonly note?: Message; readonly afterwards?: Afterwards }
  | { readonly kind: 'form'; readonly form: Form }
  | { readonly kind: 'choices'; readonly choices: APIApplicationCommandOptionChoice[] };

/** A new message for the whole channel. */
export const post = (message: Message): Reply => ({ kind: 'post', message, private: false });

/** A new message that only the person who asked can see. */
export const note = (message: Message | string): Reply => ({
  kind: 'post',
  message: typeof message === 'string' ? { content: message } : message,
  private: true,
});

/** Redraws the message whose control was used. */
export const update = (message: Message): Reply => ({ kind: 'update', message });

export const openForm = (form: Form): Reply => ({ kind: 'form', form });

const MAX_CHOICES = 25;
const MAX_CHOICE_LENGTH = 100;

export const suggest = (values: readonly string[]): Reply => ({
  kind: 'choices',
  choices: values
    .filter((value) => value.length <= MAX_CHOICE_LENGTH)
    .slice(0, MAX_CHOICES)
    .map((value) => ({ name: value, value })),
});

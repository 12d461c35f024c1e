// What the page and its server say to each other. The page imports only the types.
import { z } from 'zod';
import type { Embed } from '../../src/sandbox/discord/schemas/message.js';

const name = z.string().trim().min(1).max(32);

/** A `guest` place is a server without the bot. The name of `dm`, the bot's own direct messages, means nothing. */
const place = z.object({ kind: z.enum(['channel', 'dm', 'friend', 'group', 'guest']), name });
const seat = z.object({
  name,
  place,
  /** Whose channels are meant. The bot is invited to a server when it is first named. */
  server: name.optional(),
  moderator: z.boolean(),
  /** Takes Use External Apps away, in a server without the bot. */
  appsDenied: z.boolean().default(false),
  language: z.string().default('en'),
});

const YEAR_MINUTES = 366 * 24 * 60;

const file = z.object({ name: z.string().min(1), base64: z.string() });
const value = z.union([z.string(), z.number(), z.boolean(), file]);
const filledIn = { path: z.string(), values: z.record(z.string(), value) };

const action = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('sit'), seat }),
  z.object({ kind: z.literal('type'), line: z.string().trim().min(1) }),
  z.object({ kind: z.literal('say'), line: z.string() }),
  z.object({ kind: z.literal('skip'), minutes: z.int().min(0).max(YEAR_MINUTES) }),
  z.object({ kind: z.literal('command'), ...filledIn }),
  z.object({ kind: z.literal('app'), ...filledIn }),
  z.object({ kind: z.literal('suggest'), path: z.string(), option: z.string(), typed: z.string() }),
  z.object({ kind: z.literal('tap'), messageId: z.string(), customId: z.string(), value: z.string().optional() }),
  z.object({ kind: z.literal('fill'), answers: z.array(value.nullable()) }),
  z.object({ kind: z.literal('dismiss'), messageId: z.string() }),
]);

export const request = z.object({ id: z.int(), action });

export type Place = z.infer<typeof place>;
export type SeatChoice = z.infer<typeof seat>;
export type Value = z.infer<typeof value>;
export type Action = z.infer<typeof action>;

export interface Choice {
  readonly label: string;
  readonly value: string | number | boolean;
}

/** An option of a command, or a field of a form. */
export interface Question {
  readonly name: string;
  readonly description: string;
  readonly required: boolean;
  readonly input:
    | { kind: 'text'; long?: boolean; initial?: string; maxLength?: number; hints?: string[]; suggests?: boolean }
    | { kind: 'number'; min?: number; max?: number; whole: boolean }
    | { kind: 'choice'; choices: Choice[]; initial?: Choice['value'] }
    | { kind: 'file'; examples: readonly string[]; maxBytes: number };
}

export interface CommandView {
  /** An `app` is a user command. Its path is its name, and its one question asks for the member. */
  readonly kind: 'command' | 'app';
  readonly path: string;
  readonly description: string;
  readonly questions: readonly Question[];
}

export interface FormView {
  readonly title: string;
  /** Markdown to read, and questions. */
  readonly parts: readonly (string | Question)[];
}

export interface ButtonView {
  readonly kind: 'button';
  readonly label: string;
  readonly style: string;
  readonly disabled: boolean;
  readonly customId: string | undefined;
  readonly url: string | undefined;
}

export interface SelectView {
  readonly kind: 'select';
  readonly placeholder: string;
  readonly disabled: boolean;
  readonly customId: string;
  readonly entries: readonly { label: string; value: string; description?: string; default?: boolean }[];
}

export interface FileView {
  readonly name: string;
  readonly url: string;
  readonly size: number;
  readonly isImage: boolean;
  readonly description: string | undefined;
}

export interface MessageView {
  readonly id: string;
  readonly time: number;
  readonly edits: number;
  readonly private: boolean;
  readonly loading: boolean;
  /** The person who wrote it, if the bot did not. */
  readonly author: string | undefined;
  readonly usedBy: { name: string; command: string } | undefined;
  readonly content: string;
  readonly embeds: readonly (Omit<Embed, 'image' | 'thumbnail'> & { image?: FileView; thumbnail?: string })[];
  readonly rows: readonly (readonly (ButtonView | SelectView)[])[];
  readonly files: readonly FileView[];
  /** Of those it mentions, by id. */
  readonly names: Readonly<Record<string, string>>;
}

/** Everything that one person sees in one place. */
export interface Screen {
  readonly seat: SeatChoice;
  readonly people: readonly string[];
  /** Those that have the bot. */
  readonly servers: readonly string[];
  readonly places: readonly Place[];
  /** How far the sandbox's clock is ahead. */
  readonly skippedMs: number;
  /** Those that the bot has. */
  readonly languages: readonly string[];
  readonly commands: readonly CommandView[];
  readonly messages: readonly MessageView[];
}

/** What an action came to, besides the changes on the screen. */
export interface Outcome {
  readonly problem?: string;
  readonly form?: FormView;
  readonly suggestions?: readonly string[];
}

export type News = { screen: Screen } | { id: number; outcome: Outcome };

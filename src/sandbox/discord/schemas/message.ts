import { ButtonStyle, ComponentType, MessageFlags } from 'discord.js';
import { z } from 'zod';
import { allDifferent, channelSelect, count, customId, emoji, filledText, options, text } from './common.js';

const address = text(2048).regex(/^(https?|attachment):\/\/\S+$/, 'must be a URL');
const picture = z.object({ url: address, description: text(4096).nullish() });

const embed = z.object({
  title: text(256).nullish(),
  description: text(4096).nullish(),
  url: address.nullish(),
  color: count(0, 0xffffff).nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  author: z.object({ name: text(256), icon_url: address.nullish() }).nullish(),
  footer: z.object({ text: text(2048), icon_url: address.nullish() }).nullish(),
  image: picture.nullish(),
  thumbnail: picture.nullish(),
  fields: z
    .array(z.object({ name: filledText(256), value: filledText(1024), inline: z.boolean().nullish() }))
    .max(25)
    .nullish(),
});

export type Embed = z.infer<typeof embed>;

/** In reading order. These are also the texts that count towards a message's 6,000 characters. */
export const embedTexts = ({ author, title, description, fields, footer }: Embed): string[] =>
  [
    author?.name,
    title,
    description,
    ...(fields ?? []).flatMap(({ name, value }) => [name, value]),
    footer?.text,
  ].filter((part) => typeof part === 'string');

const embeds = z
  .array(embed.refine((one) => embedTexts(one).join('') || one.image || one.thumbnail, 'an embed must show something'))
  .max(10)
  .refine((all) => all.flatMap(embedTexts).join('').length <= 6000, 'embeds hold at most 6000 characters in all');

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.enum(ButtonStyle),
    label: text(80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: z.url().max(512).optional(),
    disabled: z.boolean().optional(),
  })
  .refine((one) => one.label?.trim() || one.emoji, 'a button needs a label or an emoji')
  .refine(
    (one) => (one.style === ButtonStyle.Link ? one.url && !one.custom_id : one.custom_id && !one.url),
    'a link button needs a url, any other a custom_id, and none may have both',
  );

const select = z
  .object({
    type: z.literal(ComponentType.StringSelect),
    custom_id: customId,
    options: options(1, 25),
    placeholder: text(150).optional(),
    min_values: count(0, 25).optional(),
    max_values: count(1, 25).optional(),
    disabled: z.boolean().optional(),
  })
  .refine(
    ({ min_values = 1, max_values = 1, options: entries }) => min_values <= max_values && max_values <= entries.length,
    'min_values, max_values and the number of options must not fall',
  );

const row = z.object({
  type: z.literal(ComponentType.ActionRow),
  components: z
    .array(z.discriminatedUnion('type', [button, select, channelSelect]))
    .min(1)
    .max(5)
    .refine(
      (controls) => controls.length === 1 || controls.every(({ type }) => type === ComponentType.Button),
      'a select fills its row',
    ),
});

export type ActionRow = z.infer<typeof row>;

const rows = z
  .array(row)
  .max(5)
  .refine(
    (all) => allDifferent(all.flatMap(({ components }) => components.flatMap((control) => control.custom_id ?? []))),
    'custom ids must be unique',
  );

const mentionIds = z.array(z.string()).max(100).nullish();

const allowedMentions = z
  .object({ parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(), users: mentionIds, roles: mentionIds })
  .refine(
    (allowed) => !allowed.parse?.some((kind) => kind !== 'everyone' && allowed[kind]?.length),
    'a kind of mention is either parsed or listed',
  );

const SETTABLE_FLAGS = MessageFlags.Ephemeral | MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications;

/** A new message or an edit. In an edit, a missing field stays as it is and null clears it. */
export const messageBody = z.object({
  content: text(2000).nullish(),
  embeds: embeds.nullish(),
  components: rows.nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~SETTABLE_FLAGS) === 0, 'holds a flag that the sandbox does not take')
    .nullish(),
  attachments: z
    .array(z.object({ id: z.union([z.string(), z.int()]), description: text(1024).nullish() }))
    .max(10)
    .nullish(),
});

export const channelMessageBody = messageBody.extend({
  nonce: z.union([text(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});

export type MessageBody = z.infer<typeof messageBody>;

import { ChannelType, ComponentType } from 'discord.js';
import { z } from 'zod';

export const text = (limit: number) => z.string().max(limit);

/** Discord trims most text, so blanks alone do not fill a required field. */
export const filledText = (limit: number) => text(limit).regex(/\S/, 'must not be blank');

export const customId = z.string().min(1).max(100);

export const count = (least: number, most: number) => z.int().min(least).max(most);

export const allDifferent = (values: readonly unknown[]): boolean => new Set(values).size === values.length;

export const emoji = z.object({ id: z.string().nullish(), name: z.string().nullish() });

const option = z.object({
  label: filledText(100),
  value: z.string().min(1).max(100),
  description: text(100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

export const options = (least: number, most: number) =>
  z
    .array(option)
    .min(least)
    .max(most)
    .refine((list) => allDifferent(list.map(({ value }) => value)), 'option values must be unique');

/** Discord fills it with the server's channels. */
export const channelSelect = z
  .object({
    type: z.literal(ComponentType.ChannelSelect),
    custom_id: customId,
    placeholder: text(150).optional(),
    channel_types: z.array(z.enum(ChannelType)).optional(),
    default_values: z.array(z.object({ id: z.string().regex(/^\d+$/), type: z.literal('channel') })).optional(),
    min_values: count(0, 25).optional(),
    max_values: count(1, 25).optional(),
    disabled: z.boolean().optional(),
    required: z.boolean().optional(),
  })
  .refine(
    ({ min_values = 1, max_values = 1, default_values = [] }) =>
      Math.max(min_values, default_values.length) <= max_values,
    'neither min_values nor the number of default values may exceed max_values',
  );

export type ChannelSelect = z.infer<typeof channelSelect>;

/** Discord fills it with the server's roles. */
export const roleSelect = z.object({
  type: z.literal(ComponentType.RoleSelect),
  custom_id: customId,
  default_values: z
    .array(z.object({ id: z.string().regex(/^\d+$/), type: z.literal('role') }))
    .max(1)
    .optional(),
  required: z.boolean().optional(),
});

export type RoleSelect = z.infer<typeof roleSelect>;

export const choices = z
  .array(z.object({ name: filledText(100), value: z.union([text(100), z.number()]) }).loose())
  .max(25);

export type Choice = z.infer<typeof choices>[number];

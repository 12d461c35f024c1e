import { ComponentType, TextInputStyle } from 'discord.js';
import { z } from 'zod';
import { allDifferent, channelSelect, count, customId, filledText, options, roleSelect, text } from './common.js';

const shared = { custom_id: customId, required: z.boolean().optional(), disabled: z.literal(false).optional() };

const textInput = z
  .object({
    ...shared,
    type: z.literal(ComponentType.TextInput),
    style: z.enum(TextInputStyle),
    label: filledText(45).optional(),
    min_length: count(0, 4000).optional(),
    max_length: count(1, 4000).optional(),
    value: text(4000).optional(),
    placeholder: text(100).optional(),
  })
  .refine(({ min_length = 0, max_length = 4000 }) => min_length <= max_length, 'min_length exceeds max_length');

const input = z.discriminatedUnion('type', [
  textInput,
  channelSelect,
  roleSelect,
  z.object({ ...shared, type: z.literal(ComponentType.StringSelect), options: options(1, 25) }),
  z.object({ ...shared, type: z.literal(ComponentType.RadioGroup), options: options(2, 10) }),
  z.object({ ...shared, type: z.literal(ComponentType.CheckboxGroup), options: options(1, 10) }),
  z.object({ ...shared, type: z.literal(ComponentType.Checkbox), default: z.boolean().optional() }),
  z.object({ ...shared, type: z.literal(ComponentType.FileUpload), max_values: count(1, 10).optional() }),
]);

const part = z.discriminatedUnion('type', [
  z.object({
    type: z.literal(ComponentType.Label),
    label: filledText(45),
    description: text(100).optional(),
    component: input.refine((one) => !('label' in one), 'an input inside a label has no label of its own'),
  }),
  z.object({ type: z.literal(ComponentType.TextDisplay), content: filledText(4000) }),
  z.object({
    type: z.literal(ComponentType.ActionRow),
    components: z.tuple([textInput.refine(({ label }) => label, 'an input in a row needs a label')]),
  }),
]);

export type FormPart = z.infer<typeof part>;

export interface Field {
  readonly label: string;
  readonly description?: string | undefined;
  readonly input: z.infer<typeof input>;
}

/** The question that a part of a form asks, if it is more than text to read. */
export function fieldOf(one: FormPart): Field | undefined {
  if (one.type === ComponentType.TextDisplay) return undefined;
  if (one.type === ComponentType.Label) return { label: one.label, description: one.description, input: one.component };
  return { label: one.components[0].label ?? '', input: one.components[0] };
}

export const formBody = z.object({
  custom_id: customId,
  title: filledText(45),
  components: z
    .array(part)
    .min(1)
    .max(5)
    .refine(
      (parts) => allDifferent(parts.flatMap((one) => fieldOf(one)?.input.custom_id ?? [])),
      'custom ids must be unique',
    ),
});

export type Form = z.infer<typeof formBody>;

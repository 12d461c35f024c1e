import { ComponentType } from 'discord.js';
import { attachmentPayload, type Upload } from '../discord/cdn.js';
import { fieldOf, type Field, type Form } from '../discord/schemas/form.js';
import { entriesOf } from '../discord/selects.js';
import { NotPossible } from './errors.js';
import { findByLabel } from './labels.js';
import { resolveChannels } from './options.js';
import type { Player } from './player.js';

/** Text, the label of a choice, a tick or a file. Undefined leaves a field as the form offered it. */
export type FormAnswer = string | boolean | Upload | undefined;

/** The files, channels and roles that the answers name by id. */
type Resolved = Record<'attachments' | 'channels' | 'roles', Record<string, object>>;

function valueOf({ label, input }: Field, answer: FormAnswer, player: Player, resolved: Resolved): object {
  const refuse = (problem: string) => new NotPossible(`"${label}" ${problem}.`);
  const required = input.required ?? true;

  if (input.type === ComponentType.Checkbox) return { value: Boolean(answer ?? input.default) };
  if (input.type === ComponentType.FileUpload) {
    if (typeof answer === 'object') {
      const file = player.discord.cdn.add(answer, 'ephemeral-attachments');
      resolved.attachments[file.id] = attachmentPayload(file);
      return { values: [file.id] };
    }
    if (required || answer) throw refuse('takes a file');
    return { values: [] };
  }
  if (answer !== undefined && typeof answer !== 'string') throw refuse('takes text');

  if (input.type === ComponentType.TextInput) {
    const { min_length = 0, max_length = 4000 } = input;
    const value = answer ?? input.value ?? '';
    const { length } = Array.from(value);
    if (length === 0 && required) throw refuse('must be filled in');
    if (length > 0 && length < min_length) throw refuse(`takes at least ${min_length} characters`);
    if (length > max_length) throw refuse(`takes at most ${max_length} characters`);
    return { value };
  }

  const entries = entriesOf(input, player.channel);
  const chosen = answer ? [findByLabel(entries, answer)] : entries.filter((option) => option.default);
  const values = chosen.flatMap((option) => option?.value ?? []);
  if (values.length === 0 && (required || answer)) {
    throw refuse(`takes one of ${entries.map((option) => option.label).join(', ')}`);
  }
  if (input.type === ComponentType.ChannelSelect) Object.assign(resolved.channels, resolveChannels(player, values));
  const roles = input.type === ComponentType.RoleSelect ? player.server?.toJSON().roles : [];
  for (const role of roles ?? []) if (values.includes(role.id)) resolved.roles[role.id] = role;
  return input.type === ComponentType.RadioGroup ? { value: values[0] ?? null } : { values };
}

/** The `data` of a form's submission. The answers go to its fields in order. */
export function formData(form: Form, answers: readonly FormAnswer[], player: Player): object {
  const resolved: Resolved = { attachments: {}, channels: {}, roles: {} };
  const left = [...answers];
  const components = form.components.map((part) => {
    const field = fieldOf(part);
    if (!field) return { type: part.type };
    const filled = {
      type: field.input.type,
      custom_id: field.input.custom_id,
      ...valueOf(field, left.shift(), player, resolved),
    };
    return {
      type: part.type,
      ...(part.type === ComponentType.Label ? { component: filled } : { components: [filled] }),
    };
  });
  if (left.length > 0) throw new NotPossible(`"${form.title}" has fewer fields than that.`);
  return { custom_id: form.custom_id, components, resolved };
}

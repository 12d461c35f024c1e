import { ComponentType } from 'discord.js';
import type { Channel } from '../discord/channel.js';
import { fieldOf, type Field, type Form } from '../discord/schemas/form.js';
import { entriesOf } from '../discord/selects.js';
import type { FormAnswer } from '../player/form-answers.js';
import { readUpload } from './files.js';
import type { Keyboard } from './keyboard.js';

function hintFor({ description, input }: Field, where: Channel): string | undefined {
  if ('options' in input || input.type === ComponentType.ChannelSelect || input.type === ComponentType.RoleSelect)
    return entriesOf(input, where)
      .map(({ label }) => label)
      .join(', ');
  if (input.type === ComponentType.Checkbox) return 'yes or no';
  return description ?? (input.type === ComponentType.TextInput ? input.placeholder : "a file's path");
}

/** The form's title and what it asks, in markdown. */
export function describeForm({ title, components }: Form, where: Channel): string {
  const lines = components.flatMap((part) => {
    const field = fieldOf(part);
    const hint = field && hintFor(field, where);
    if (part.type === ComponentType.TextDisplay) return part.content;
    return hint ? `${field.label}: ${hint}` : [];
  });
  return [`**${title}** (a form; an empty line closes it)`, ...lines].join('\n');
}

function answerTo({ input }: Field, typed: string): FormAnswer {
  if (typed === '') return undefined;
  if (input.type === ComponentType.Checkbox) return /^(y|yes|true|on)$/i.test(typed.trim());
  return input.type === ComponentType.FileUpload ? readUpload(typed.trim().replace(/^(["'])(.*)\1$/, '$2')) : typed;
}

/** Asks for each field in turn. Undefined if the person closes the form. */
export async function askForAnswers(form: Form, keyboard: Keyboard): Promise<FormAnswer[] | undefined> {
  const answers: FormAnswer[] = [];
  for (const field of form.components.flatMap((part) => fieldOf(part) ?? [])) {
    const optional = field.input.required === false || field.input.type === ComponentType.Checkbox;
    const typed = await keyboard.ask(`${field.label}${optional ? ' (optional)' : ''}> `);
    if (typed === undefined || (typed === '' && !optional)) return undefined;
    answers.push(answerTo(field, typed));
  }
  return answers;
}

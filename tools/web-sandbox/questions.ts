// A command's options and a form's fields, as questions that the page can ask.
import { ComponentType, ApplicationCommandOptionType as OptionType, TextInputStyle } from 'discord.js';
import type { Channel } from '../../src/sandbox/discord/channel.js';
import type { Option } from '../../src/sandbox/discord/schemas/commands.js';
import { fieldOf, type Field, type Form } from '../../src/sandbox/discord/schemas/form.js';
import { entriesOf } from '../../src/sandbox/discord/selects.js';
import type { AppEntry, MenuEntry } from '../../src/sandbox/player/definitions.js';
import { UPLOAD_LIMIT } from '../../src/sandbox/discord/loopback.js';
import type { CommandView, FormView, Question } from './protocol.js';

/** What there is to choose from. */
export interface Offers {
  readonly people: string[];
  readonly channels: string[];
  readonly roles: string[];
  readonly examples: readonly string[];
}

const TRUE_OR_FALSE = [
  { label: 'True', value: true },
  { label: 'False', value: false },
];

const fileInput = ({ examples }: Offers): Question['input'] => ({ kind: 'file', examples, maxBytes: UPLOAD_LIMIT });

function optionInput(option: Option, offers: Offers): Question['input'] {
  if (option.choices?.length) {
    return { kind: 'choice', choices: option.choices.map(({ name, value }) => ({ label: name, value })) };
  }
  switch (option.type) {
    case OptionType.Boolean:
      return { kind: 'choice', choices: TRUE_OR_FALSE };
    case OptionType.Integer:
    case OptionType.Number:
      return {
        kind: 'number',
        min: option.min_value,
        max: option.max_value,
        whole: option.type === OptionType.Integer,
      };
    case OptionType.Attachment:
      return fileInput(offers);
    case OptionType.User:
    case OptionType.Mentionable:
      return { kind: 'text', hints: offers.people };
    case OptionType.Role:
      return { kind: 'text', hints: offers.roles };
    case OptionType.Channel:
      return { kind: 'text', hints: offers.channels };
    default:
      return { kind: 'text', maxLength: option.max_length, suggests: option.autocomplete };
  }
}

export const commandView = ({ path, description, options }: MenuEntry, offers: Offers): CommandView => ({
  kind: 'command',
  path,
  description,
  questions: options.map((option) => ({
    name: option.name,
    description: option.description,
    required: option.required ?? false,
    input: optionInput(option, offers),
  })),
});

export const appView = ({ name }: AppEntry, { people }: Offers): CommandView => ({
  kind: 'app',
  path: name,
  description: 'Apps: use it on a member',
  questions: [
    { name: 'member', description: 'Whose menu to open', required: true, input: { kind: 'text', hints: people } },
  ],
});

function fieldInput({ input }: Field, offers: Offers, where: Channel): Question['input'] {
  switch (input.type) {
    case ComponentType.TextInput: {
      const long = input.style === TextInputStyle.Paragraph;
      return { kind: 'text', long, initial: input.value, maxLength: input.max_length };
    }
    case ComponentType.FileUpload:
      return fileInput(offers);
    case ComponentType.Checkbox:
      return { kind: 'choice', choices: TRUE_OR_FALSE };
    default: {
      const entries = entriesOf(input, where);
      const choices = entries.map(({ label }) => ({ label, value: label }));
      return { kind: 'choice', choices, initial: entries.find((entry) => entry.default)?.label };
    }
  }
}

export const formView = ({ title, components }: Form, offers: Offers, where: Channel): FormView => ({
  title,
  parts: components.flatMap((part): string | Question | [] => {
    if (part.type === ComponentType.TextDisplay) return part.content;
    const field = fieldOf(part);
    if (!field) return [];
    const required = field.input.required ?? field.input.type !== ComponentType.Checkbox;
    return {
      name: field.label,
      description: field.description ?? '',
      required,
      input: fieldInput(field, offers, where),
    };
  }),
});

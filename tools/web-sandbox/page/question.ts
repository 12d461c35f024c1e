import type { Question, Value } from '../protocol.js';
import { button, el } from './dom.js';

type Input<Kind> = Extract<Question['input'], { kind: Kind }>;
export type Suggest = (typed: string) => Promise<readonly string[]>;

interface Control {
  readonly field: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
  readonly extra?: HTMLElement;
  /** Undefined if it was left empty. */
  read(): Value | undefined | Promise<Value | undefined>;
}

export interface Asked {
  readonly name: string;
  readonly element: HTMLElement;
  readonly read: Control['read'];
}

let lastId = 0;
const newId = (): string => `question-${++lastId}`;

function textControl({ long, initial, maxLength, hints = [], suggests }: Input<'text'>, suggest?: Suggest): Control {
  const field = el(long ? 'textarea' : 'input', { value: initial, maxLength, autocomplete: 'off' });
  const list = el('datalist', { id: newId() });
  const offer = (values: readonly string[]) => list.replaceChildren(...values.map((value) => el('option', { value })));
  offer(hints);
  if (suggests || hints.length > 0) field.setAttribute('list', list.id);
  if (suggests && suggest) {
    field.onfocus = field.oninput = async () => {
      const typed = field.value;
      const suggestions = await suggest(typed);
      if (typed === field.value) offer(suggestions);
    };
  }
  return { field, extra: list, read: () => field.value.trim() || undefined };
}

function numberControl({ min, max, whole }: Input<'number'>): Control {
  const field = el('input', { type: 'number', min: min?.toString(), max: max?.toString(), step: whole ? '1' : 'any' });
  return { field, read: () => (field.value === '' ? undefined : field.valueAsNumber) };
}

function choiceControl({ choices, initial }: Input<'choice'>): Control {
  const options = choices.map(({ label, value }) =>
    el('option', { value: String(value), selected: value === initial }, label),
  );
  const field = el('select', {}, el('option', { value: '' }), ...options);
  return { field, read: () => choices[field.selectedIndex - 1]?.value };
}

async function pack(file: File, maxBytes: number): Promise<Value> {
  if (file.size > maxBytes) throw new Error(`${file.name} is larger than Discord lets anyone upload.`);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      const address = typeof reader.result === 'string' ? reader.result : '';
      resolve({ name: file.name, base64: address.split(';base64,')[1] ?? '' });
    };
    reader.onerror = () => reject(new Error(`${file.name} cannot be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}

function fileControl({ examples, maxBytes }: Input<'file'>): Control {
  const field = el('input', { type: 'file' });
  const attach = async (name: string) => {
    const response = await fetch(`/examples/${encodeURIComponent(name)}`);
    const transfer = new DataTransfer();
    transfer.items.add(new File([await response.blob()], name));
    field.files = transfer.files;
  };
  const chips = examples.map((name) => button('chip', () => attach(name), name));
  return {
    field,
    extra: el('div', { className: 'chips' }, el('small', {}, 'Examples'), ...chips),
    read: () => field.files?.[0] && pack(field.files[0], maxBytes),
  };
}

function controlFor(input: Question['input'], suggest?: Suggest): Control {
  switch (input.kind) {
    case 'text':
      return textControl(input, suggest);
    case 'number':
      return numberControl(input);
    case 'choice':
      return choiceControl(input);
    case 'file':
      return fileControl(input);
  }
}

/** Draws an option of a command or a field of a form. */
export function ask({ name, description, required, input }: Question, suggest?: Suggest): Asked {
  const control = controlFor(input, suggest);
  const field = Object.assign(control.field, { id: newId(), required });
  const element = el(
    'div',
    { className: required ? 'question required' : 'question', role: 'group', ariaLabel: `${name}: ${description}` },
    el('label', { htmlFor: field.id }, name),
    el('small', {}, description),
    field,
    control.extra,
  );
  return { name, element, read: () => control.read() };
}

import type { Screen, SeatChoice } from '../protocol.js';
import { avatarOf } from './avatar.js';
import { button, el, keepingFocus, onSubmit, type Child } from './dom.js';
import { LONGEST_NAME } from './seat.js';

export const placeName = (channel: string | null): string => (channel === null ? '@ Direct messages' : `# ${channel}`);

export const drawAvatar = (name: string): HTMLElement =>
  el('img', { className: 'avatar', src: avatarOf(name), alt: '' });

function drawChoice(id: string, isCurrent: boolean, choose: () => void, ...face: Child[]): HTMLElement {
  return Object.assign(button('choice', choose, ...face), { id, ariaCurrent: String(isCurrent) });
}

function drawAdder(label: string, add: (name: string) => void): HTMLElement {
  const input = el('input', { placeholder: `+ ${label}`, ariaLabel: label, maxLength: LONGEST_NAME });
  const submit = () => {
    const name = input.value.replace(/^\s*[@#]/, '').trim();
    input.value = '';
    if (name) add(name);
  };
  return el('form', { onsubmit: onSubmit(submit) }, input);
}

export function drawSwitch(label: string, onChange: (on: boolean) => void) {
  const input = el('input', { type: 'checkbox', onchange: () => onChange(input.checked) });
  return { input, element: el('label', { className: 'choice' }, input, label) };
}

/** Who is playing, and where. On a phone it is a drawer. */
export class Sidebar {
  readonly element: HTMLElement;
  private readonly places = el('div');
  private readonly people = el('div');
  private readonly moderator = drawSwitch('Moderator rights', (moderator) => this.sit({ moderator }));
  private readonly language: HTMLSelectElement = el('select', {
    className: 'choice',
    ariaLabel: "This player's language",
    onchange: () => this.sit({ language: this.language.value }),
  });

  constructor(
    private readonly sit: (change: Partial<SeatChoice>) => void,
    themeSwitch: HTMLElement,
  ) {
    this.element = el(
      'nav',
      {},
      el('h1', {}, 'Hangman sandbox'),
      el('h2', {}, 'Channels'),
      this.places,
      drawAdder('New channel', (name) => sit({ channel: name.toLowerCase().replace(/\s+/g, '-') })),
      el('h2', {}, 'Play as'),
      this.people,
      drawAdder('New player', (name) => sit({ name })),
      el('footer', {}, this.language, this.moderator.element, themeSwitch),
    );
  }

  show({ seat, channels, people, languages }: Screen): void {
    const places = [...channels, null].map((channel, index) =>
      drawChoice(`place-${index}`, channel === seat.channel, () => this.sit({ channel }), placeName(channel)),
    );
    const players = people.map((name, index) =>
      drawChoice(`person-${index}`, name === seat.name, () => this.sit({ name }), drawAvatar(name), name),
    );
    keepingFocus(() => {
      this.places.replaceChildren(...places);
      this.people.replaceChildren(...players);
    });
    this.moderator.input.checked = seat.moderator;
    const nameOf = (code: string) => new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
    this.language.replaceChildren(...languages.map((value) => el('option', { value }, nameOf(value))));
    this.language.value = seat.language;
  }
}

import type { Place, Screen, SeatChoice } from '../protocol.js';
import { avatarOf } from './avatar.js';
import { button, el, keepingFocus, onSubmit, type Child } from './dom.js';
import { LONGEST_NAME } from './seat.js';

export const placeName = ({ kind, name }: Place): string =>
  ({
    channel: `# ${name}`,
    dm: '@ Direct messages',
    friend: `@ ${name} (a friend)`,
    group: `${name} (group DM)`,
    guest: `${name} (no bot)`,
  })[kind];

const GENERAL: Place = { kind: 'channel', name: 'general' };

/** Only a manager can add a bot, so whoever does becomes one. */
export const inviting = (server: string): Partial<SeatChoice> => ({ server, place: GENERAL, moderator: true });

/** To become the friend in a DM of two is to stay in it, on the other side. */
const becoming = (name: string, { name: before, place }: SeatChoice): Partial<SeatChoice> =>
  place.kind === 'friend' && place.name === name ? { name, place: { ...place, name: before } } : { name, place };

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
  private readonly servers = el('div');
  private readonly channels = el('div');
  private readonly otherPlaces = el('div');
  private readonly people = el('div');
  private readonly moderator = drawSwitch('Moderator rights', (moderator) => this.sit({ moderator }));
  private readonly appsDenied = drawSwitch('External apps denied', (appsDenied) => this.sit({ appsDenied }));
  private readonly language: HTMLSelectElement = el('select', {
    className: 'choice',
    ariaLabel: "This player's language",
    onchange: () => this.sit({ language: this.language.value }),
  });

  constructor(
    private readonly sit: (change: Partial<SeatChoice>) => void,
    timeTravel: HTMLElement,
    switches: readonly HTMLElement[],
  ) {
    this.element = el(
      'nav',
      {},
      el('h1', {}, 'Hangman sandbox'),
      el('h2', {}, 'Servers'),
      this.servers,
      drawAdder('Invite the bot to…', (name) => sit(inviting(name))),
      el('h2', {}, 'Channels'),
      this.channels,
      drawAdder('New channel', (name) =>
        sit({ place: { kind: 'channel', name: name.toLowerCase().replace(/\s+/g, '-') } }),
      ),
      el('h2', {}, 'Other places'),
      this.otherPlaces,
      this.appsDenied.element,
      el('h2', {}, 'Play as'),
      this.people,
      drawAdder('New player', (name) => sit({ name })),
      el('h2', {}, 'Time'),
      timeTravel,
      el('footer', {}, this.language, this.moderator.element, ...switches),
    );
  }

  show({ seat, servers, places, people, languages }: Screen): void {
    const drawPlace = (place: Place) => {
      const isCurrent = place.kind === seat.place.kind && place.name === seat.place.name;
      return drawChoice(`place-${places.indexOf(place)}`, isCurrent, () => this.sit({ place }), placeName(place));
    };
    const drawServer = (server: string, index: number) =>
      drawChoice(`server-${index}`, server === seat.server, () => this.sit({ server, place: GENERAL }), server);
    const players = people.map((name, index) =>
      drawChoice(`person-${index}`, name === seat.name, () => this.sit(becoming(name, seat)), drawAvatar(name), name),
    );
    keepingFocus(() => {
      this.servers.replaceChildren(...servers.map(drawServer));
      this.channels.replaceChildren(...places.filter(({ kind }) => kind === 'channel').map(drawPlace));
      this.otherPlaces.replaceChildren(...places.filter(({ kind }) => kind !== 'channel').map(drawPlace));
      this.people.replaceChildren(...players);
    });
    this.moderator.input.checked = seat.moderator;
    this.appsDenied.input.checked = seat.appsDenied;
    this.appsDenied.element.hidden = seat.place.kind !== 'guest';
    const nameOf = (code: string) => new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
    this.language.replaceChildren(...languages.map((value) => el('option', { value }, nameOf(value))));
    this.language.value = seat.language;
  }
}

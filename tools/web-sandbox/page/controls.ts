// A message's buttons and selects are the browser's own controls, because the library's cannot be worked by keyboard.
import type { ButtonView, MessageView, SelectView } from '../protocol.js';
import type { Act } from './connection.js';
import { button, el } from './dom.js';

type Tap = (customId: string, value?: string) => unknown;

function drawButton({ label, style, disabled, customId, url }: ButtonView, tap: Tap): HTMLElement {
  const className = `button ${style}`;
  if (customId === undefined) return el('a', { className, href: url, target: '_blank', rel: 'noreferrer' }, label);
  return el('button', { className, disabled, onclick: () => tap(customId) }, label);
}

const MARGIN_PX = 72;

/** A select's list opens toward whichever edge of the window is further away. */
function unfold(list: HTMLElement, from: HTMLElement): void {
  const { top, bottom } = from.getBoundingClientRect();
  const below = innerHeight - bottom;
  list.style.bottom = top > below ? '100%' : '';
  list.style.maxHeight = `${Math.max(top, below) - MARGIN_PX}px`;
}

function drawSelect({ placeholder, disabled, customId, entries }: SelectView, tap: Tap): HTMLElement {
  const choose = (value: string) => {
    select.open = false;
    summary.focus();
    tap(customId, value);
  };
  const list = el(
    'div',
    { className: 'menu' },
    ...entries.map(({ label, value, description, default: isChosen }) =>
      button(
        'entry',
        () => choose(value),
        isChosen ? `${label} ✓` : label,
        description && el('small', {}, description),
      ),
    ),
  );
  const chosen = entries.filter((entry) => entry.default).map(({ label }) => label);
  const face = el('span', {}, chosen.join(', ') || placeholder);
  const summary = el('summary', { onclick: () => unfold(list, summary) }, face);
  const select = el('details', { className: 'select', inert: disabled }, summary, list);
  return select;
}

export function closeSelects(spared: EventTarget | null = null): void {
  for (const select of document.querySelectorAll<HTMLDetailsElement>('details.select')) {
    if (!(spared instanceof Node && select.contains(spared))) select.open = false;
  }
}

export function drawRows({ id: messageId, rows }: MessageView, act: Act): HTMLElement[] {
  const tap: Tap = (customId, value) => act({ kind: 'tap', messageId, customId, value });
  return rows.map((row, rowIndex) => {
    const controls = row.map((control, index) => {
      const drawn = control.kind === 'button' ? drawButton(control, tap) : drawSelect(control, tap);
      (drawn.querySelector('summary') ?? drawn).id = `control-${messageId}-${rowIndex}-${index}`;
      return drawn;
    });
    return el('div', { slot: 'components', className: 'row' }, ...controls);
  });
}

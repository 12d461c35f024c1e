import '@skyra/discord-components-core/discord-command.js';
import '@skyra/discord-components-core/discord-embed-description.js';
import '@skyra/discord-components-core/discord-embed-footer.js';
import '@skyra/discord-components-core/discord-embed.js';
import '@skyra/discord-components-core/discord-mention.js';
import '@skyra/discord-components-core/discord-message.js';
import '@skyra/discord-components-core/discord-messages.js';
import '@skyra/discord-components-core/discord-spoiler.js';
import type { Screen, SeatChoice } from '../protocol.js';
import { Chat } from './chat.js';
import { clock } from './clock.js';
import { Composer } from './composer.js';
import { connect, type Act } from './connection.js';
import { closeSelects } from './controls.js';
import { button, el } from './dom.js';
import { commandAt, refreshTimes } from './markdown.js';
import { keepInAddress, seatInAddress } from './seat.js';
import { openForm } from './sheet.js';
import { drawAvatar, drawSwitch, inviting, placeName, Sidebar } from './sidebar.js';
import { drawTimeTravel } from './time-travel.js';

const { body, documentElement } = document;
const alert = el('p', { className: 'problem', role: 'alert' });
const place = el('h2');
const player = button('player', () => body.classList.add('drawer-open'));
const send = connect(show, (problem) => (alert.textContent = problem));

const act: Act = async (action) => {
  const outcome = await send(action);
  // A sheet shows its own problem, beside what was typed.
  const isFromSheet = ['command', 'app', 'fill'].includes(action.kind);
  alert.textContent = isFromSheet ? '' : (outcome.problem ?? '');
  if (outcome.form) openForm(outcome.form, act);
  return outcome;
};

const chat = new Chat(act, () => sit(inviting('New server')));
const composer = new Composer(act);
const theme = drawSwitch('Light theme', setTheme);
const asChat = drawSwitch('Send as chat', (on) => composer.sendAsChat(on));
const sidebar = new Sidebar(sit, drawTimeTravel(act), [asChat.element, theme.element]);
let shownSidebar = '';

function sit(change: Partial<SeatChoice>): void {
  const seat = { ...seatInAddress(), ...change };
  keepInAddress(seat);
  body.classList.remove('drawer-open');
  composer.reset();
  chat.scrollToNewest();
  void act({ kind: 'sit', seat });
}

function setTheme(isLight: boolean): void {
  theme.input.checked = isLight;
  chat.setTheme(isLight);
  documentElement.classList.toggle('light', isLight);
}

function show(screen: Screen): void {
  const { seat, people, servers, places, skippedMs } = screen;
  if (clock.skippedMs !== skippedMs) {
    clock.skippedMs = skippedMs;
    chat.redraw();
  }
  chat.show(screen.messages);
  composer.commands = screen.commands;

  // Redrawing between a press and its release would lose the click.
  const wanted = JSON.stringify([seat, people, servers, places]);
  if (wanted === shownSidebar) return;
  shownSidebar = wanted;
  sidebar.show(screen);
  place.textContent = placeName(seat.place);
  player.replaceChildren(drawAvatar(seat.name), el('span', {}, seat.name + (seat.moderator ? ' (moderator)' : '')));
  player.ariaLabel = `Playing as ${seat.name}`;
}

body.append(
  sidebar.element,
  el('div', { className: 'shade', onclick: () => body.classList.remove('drawer-open') }),
  el('main', {}, el('header', {}, place, player), chat.element, alert, composer.element),
);
document.addEventListener('click', ({ target }) => closeSelects(target));
chat.element.addEventListener('click', ({ target }) => {
  const command = commandAt(target);
  if (command) composer.fill(command);
});
document.addEventListener('keydown', ({ key }) => {
  if (key === 'Escape') closeSelects();
});
setInterval(refreshTimes, 1000);
setTheme(matchMedia('(prefers-color-scheme: light)').matches);
sit({});
composer.focus();

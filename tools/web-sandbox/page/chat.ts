import type { MessageView } from '../protocol.js';
import type { Act } from './connection.js';
import { button, el, keepingFocus } from './dom.js';
import { drawMessage } from './message.js';

const STARTERS = ['/hangman', '/hangman mode:race', '/digits Aug 18, 2002', '/help'];

function drawWelcome(act: Act, invite: () => void): HTMLElement {
  const starters = STARTERS.map((line) => button('chip', () => act({ kind: 'type', line }), line));
  return el(
    'section',
    { className: 'welcome' },
    el('h2', {}, 'Play the real bot'),
    el('p', {}, 'This page stands in for Discord. Nothing leaves this machine, and scores are not kept. Try one:'),
    el('div', { className: 'chips' }, button('chip', invite, 'Add the bot to a new server'), ...starters),
  );
}

/** The messages of a channel. Only those that changed are redrawn, so an open select or spoiler elsewhere stays open. */
export class Chat {
  private readonly messages = el('discord-messages', { noBackground: true, role: 'log' });
  readonly element: HTMLElement;
  private readonly drawn = new Map<string, { edits: number; element: HTMLElement }>();
  private shown: readonly MessageView[] = [];

  constructor(
    private readonly act: Act,
    invite: () => void,
  ) {
    this.element = el('div', { className: 'chat' }, el('div', {}, drawWelcome(act, invite), this.messages));
  }

  show(messages: readonly MessageView[]): void {
    this.shown = messages;
    for (const [id, { element }] of this.drawn) {
      if (messages.some((message) => message.id === id)) continue;
      element.remove();
      this.drawn.delete(id);
    }
    let below: HTMLElement | null = null;
    for (const message of messages.toReversed()) below = this.place(message, below);
  }

  /** The library's elements read the theme only when they are added, so all are drawn again. */
  setTheme(isLight: boolean): void {
    this.messages.lightTheme = isLight;
    this.redraw();
  }

  redraw(): void {
    const { shown } = this;
    this.show([]);
    this.show(shown);
  }

  /** The style sheet lays the chat out from the bottom, so that it stays there by itself as messages grow. */
  scrollToNewest(): void {
    this.element.scrollTop = 0;
  }

  private place(message: MessageView, below: HTMLElement | null): HTMLElement {
    const old = this.drawn.get(message.id);
    if (old?.edits === message.edits) return old.element;
    const element = drawMessage(message, this.act);
    this.drawn.set(message.id, { edits: message.edits, element });
    if (old) {
      keepingFocus(() => old.element.replaceWith(element));
    } else {
      this.messages.insertBefore(element, below);
      if (!below) this.scrollToNewest();
    }
    return element;
  }
}

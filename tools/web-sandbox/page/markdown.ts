import { parse } from 'discord-markdown-parser';
import { timestamp } from '../../../src/sandbox/timestamp.js';
import type { MessageView } from '../protocol.js';
import { clock } from './clock.js';
import { el, type Child } from './dom.js';
import { seatInAddress } from './seat.js';

type Names = MessageView['names'];

interface Token {
  readonly type: string;
  readonly content?: string | readonly Token[];
  readonly id?: string;
  readonly name?: string;
  readonly fullName?: string;
  readonly level?: number;
  readonly target?: string;
  readonly timestamp?: string;
  readonly format?: string;
}

const TAGS: Readonly<Record<string, keyof HTMLElementTagNameMap>> = {
  br: 'br',
  em: 'em',
  strong: 'strong',
  underline: 'u',
  strikethrough: 's',
  inlineCode: 'code',
  codeBlock: 'pre',
  blockQuote: 'blockquote',
  subtext: 'small',
  spoiler: 'discord-spoiler',
};

function drawTime(seconds: string, format = 'f'): HTMLTimeElement {
  const time = el('time', {}, timestamp(Number(seconds), format, seatInAddress().language, clock.now()));
  if (format === 'R') time.dataset.seconds = seconds;
  return time;
}

/** Relative times count down by themselves, as they do in Discord. */
export function refreshTimes(): void {
  for (const time of document.querySelectorAll<HTMLElement>('time[data-seconds]')) {
    time.textContent = timestamp(Number(time.dataset.seconds), 'R', seatInAddress().language, clock.now());
  }
}

function drawCommand(path: string): HTMLButtonElement {
  const properties = { type: 'button', className: 'command', value: `/${path}`, ariaLabel: `/${path}` } as const;
  return el('button', properties, el('discord-mention', { type: 'slash' }, path));
}

/** The command whose mention a click landed on, with its slash. */
export const commandAt = (target: EventTarget | null): string | undefined =>
  target instanceof Element ? target.closest<HTMLButtonElement>('.markdown .command')?.value : undefined;

function drawToken(token: Token, names: Names): Child[] {
  const { type, content = token.name ?? '', id = '', target = '' } = token;
  const inside = typeof content === 'string' ? [content] : content.flatMap((child) => drawToken(child, names));
  const tag = TAGS[type];
  if (tag) return [el(tag, {}, ...inside)];
  switch (type) {
    case 'heading':
      return [el('div', { className: `heading level-${token.level ?? 1}` }, ...inside)];
    case 'user':
    case 'role':
    case 'channel':
      return [el('discord-mention', { type }, names[id]?.replace(/^@/, '') ?? 'unknown')];
    case 'everyone':
    case 'here':
      return [el('discord-mention', { type: 'role' }, type)];
    case 'slashCommand':
      return [drawCommand(token.fullName ?? '')];
    case 'timestamp':
      return [drawTime(token.timestamp ?? '0', token.format)];
    case 'link':
    case 'url':
    case 'autolink':
      return /^https?:/.test(target)
        ? [el('a', { href: target, target: '_blank', rel: 'noreferrer' }, ...inside)]
        : inside;
    default:
      return inside;
  }
}

export function drawMarkdown(markdown: string, names: Names = {}): HTMLElement {
  const tokens: readonly Token[] = parse(markdown, 'extended');
  const drawn = tokens.flatMap((token, index) => {
    const previous = tokens[index - 1]?.type ?? 'br';
    // A code block ends its own line.
    if (token.type === 'br' && previous === 'codeBlock') return [];
    // The parser knows no lists.
    const mayBeItem = previous === 'br' && token.type === 'text' && typeof token.content === 'string';
    return mayBeItem ? token.content.replace(/^[-*] /, '• ') : drawToken(token, names);
  });
  return el('span', { className: 'markdown' }, ...drawn);
}

import { timestamp } from '../timestamp.js';
import { paint, wrap, type Look, type Style } from './layout.js';

const EMPHASIS: Readonly<Record<string, Style>> = {
  '***': 'bold',
  '**': 'bold',
  __: 'underline',
  '~~': 'strikethrough',
  '||': 'dim',
  '*': 'italic',
  _: 'italic',
};

const INLINE = new RegExp(
  [
    /\\(?<escaped>[^\p{L}\p{N}\s])/u,
    /(?<ticks>``?)(?<code>.+?)\k<ticks>/u,
    /<(?<sigil>@|#)[!&]?(?<id>\d+)>/u,
    /<(?<command>\/[^:<>]+):\d+>/u,
    /<a?(?<emoji>:\w+:)\d+>/u,
    /<t:(?<seconds>-?\d{1,12})(?::(?<format>\w))?>/u,
    /\[(?<label>[^\]]+)\]\(<?(?<url>https?:[^\s)>]+)>?\)/u,
    /(?<mark>\*\*\*|\*\*|__|~~|\|\||\*(?!\s)|\b_)(?<inner>(?:\\.|[^\\])+?)\k<mark>/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

function drawMatch(parts: Partial<Record<string, string>>, look: Look): string {
  const { escaped, code, sigil, id, command, emoji, seconds, format, label, url, mark = '', inner = '' } = parts;
  if (code) return paint(look, 'bold', code);
  if (sigil && id) return paint(look, 'cyan', sigil + (look.nameOf(id) ?? 'unknown').replace(/^@/, ''));
  if (command) return paint(look, 'cyan', command);
  if (seconds) return timestamp(Number(seconds), format, look.locale, look.now);
  if (label && url) return `${drawInline(label, look)} (${url})`;
  return escaped ?? emoji ?? paint(look, EMPHASIS[mark] ?? 'bold', drawInline(inner, look));
}

function drawInline(text: string, look: Look): string {
  let drawn = '';
  let done = 0;
  for (const match of text.matchAll(INLINE)) {
    drawn += text.slice(done, match.index) + drawMatch(match.groups ?? {}, look);
    done = match.index + match[0].length;
  }
  return drawn + text.slice(done);
}

function drawLine(line: string, look: Look): string[] {
  const [, start, rest = line] = /^(#{1,3}|-#|[-*]|>{1,3}) (.*)/.exec(line) ?? [];
  const text = drawInline(rest, look);
  if (start === undefined) return wrap(text, look.width);
  if (start.includes('#'))
    return wrap(text, look.width).map((part) => paint(look, start === '-#' ? 'dim' : 'bold', part));
  const [first, later] = start.startsWith('>') ? ['> ', '> '] : ['• ', '  '];
  return wrap(text, look.width - 2).map((part, index) => (index === 0 ? first : later) + part);
}

/** Drops what a terminal would obey or show as a gap: control characters and zero-width spaces. */
export const printable = (text: string): string => text.replace(/(?!\n)[\p{Cc}\u200b]/gu, '');

/** Discord's markdown as terminal lines. Code blocks are kept as they are, and everything else is wrapped. */
export function drawMarkdown(markdown: string, look: Look): string[] {
  return printable(markdown)
    .split(/\n?```(?:\w*\n)?([^]*?)\n?```\n?/)
    .flatMap((part, index) => {
      if (index % 2 === 1) return part.split('\n');
      return part === '' ? [] : part.split('\n').flatMap((line) => drawLine(line, look));
    });
}

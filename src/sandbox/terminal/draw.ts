import { ButtonStyle, ComponentType } from 'discord.js';
import type { Channel } from '../discord/channel.js';
import type { Message } from '../discord/message.js';
import type { Embed, ActionRow } from '../discord/schemas/message.js';
import { entriesOf } from '../discord/selects.js';
import { flow, paint, wrap, type Look, type Style } from './layout.js';
import { drawMarkdown, printable } from './markdown.js';

const BUTTON_COLORS: Readonly<Partial<Record<ButtonStyle, Style>>> = {
  [ButtonStyle.Primary]: 'blue',
  [ButtonStyle.Success]: 'green',
  [ButtonStyle.Danger]: 'red',
};

/** A single letter or digit. */
export const isKey = (label: string): boolean => /^[\p{L}\p{N}]$/u.test(label);

function nearestColor(color: number | null | undefined): Style {
  if (!color) return 'dim';
  const [red, green, blue] = [color >> 16, (color >> 8) & 0xff, color & 0xff];
  if (blue >= red && blue >= green) return 'blue';
  if (green > red) return 'green';
  return green > red * 0.6 ? 'yellow' : 'red';
}

/** Short inline fields share a line, and any other field stands under its name. */
function drawFields(fields: NonNullable<Embed['fields']>, look: Look): string[] {
  const lines: string[] = [];
  const short: string[] = [];
  const endRow = () => lines.push(...flow(short.splice(0), '   ', look.width));
  for (const field of fields) {
    const name = paint(look, 'bold', drawMarkdown(field.name, look).join(' '));
    const value = drawMarkdown(field.value, { ...look, width: look.width - 2 });
    if (field.inline && value.length === 1) {
      short.push(`${name}: ${value.join('')}`);
      continue;
    }
    endRow();
    const oneLine = wrap(`${name}: ${value.join('')}`, look.width);
    lines.push(...(value.length === 1 && oneLine.length === 1 ? oneLine : [name, ...value.map((line) => `  ${line}`)]));
  }
  endRow();
  return lines;
}

function drawEmbed(embed: Embed, outer: Look): string[] {
  const look = { ...outer, width: outer.width - 2 };
  const verbatim = (text: string | undefined) =>
    text
      ? printable(text)
          .split('\n')
          .flatMap((line) => wrap(line, look.width))
      : [];
  return [
    ...verbatim(embed.author?.name),
    ...drawMarkdown(embed.title ?? '', look).map((line) => paint(look, 'bold', line)),
    ...drawMarkdown(embed.description ?? '', look),
    ...drawFields(embed.fields ?? [], look),
    ...verbatim(embed.footer?.text).map((line) => paint(look, 'dim', line)),
  ].map((line) => `${paint(look, nearestColor(embed.color), '┃')} ${line}`);
}

interface Face {
  readonly label: string;
  readonly disabled?: boolean | undefined;
  readonly color?: Style | undefined;
}

/** Keys sit side by side, like a keyboard's. Brackets, not colour, say what can be tapped. */
function drawFaces(faces: readonly Face[], look: Look): string[] {
  const pieces = faces.map(({ label, disabled, color }, index) => {
    const face = !disabled ? `[${printable(label)}]` : isKey(label) ? ' · ' : `(${printable(label)})`;
    const style = color ?? (disabled ? 'dim' : undefined);
    const gap = isKey(label) && isKey(faces[index + 1]?.label ?? '') ? '' : ' ';
    return (style ? paint(look, style, face) : face) + gap;
  });
  return flow(pieces, '', look.width);
}

function drawControls(rows: readonly ActionRow[], where: Channel, look: Look): string[] {
  const lines: string[] = [];
  const buttons: Face[] = [];
  for (const control of rows.flatMap((row) => row.components)) {
    const { disabled } = control;
    if (control.type === ComponentType.Button) {
      const label = [control.label ?? control.emoji?.name, control.url].filter(Boolean).join(': ');
      buttons.push({ label, disabled, color: BUTTON_COLORS[control.style] });
      continue;
    }
    const entries = entriesOf(control, where).map(({ label, default: chosen }) => ({
      label: chosen ? `✓ ${label}` : label,
      disabled,
    }));
    // The names of channels do not say what they are chosen for.
    const purpose = control.type === ComponentType.ChannelSelect ? drawMarkdown(control.placeholder ?? '', look) : [];
    lines.push(...drawFaces(buttons.splice(0), look), ...purpose, ...drawFaces(entries, look));
  }
  return [...lines, ...drawFaces(buttons, look)];
}

/** Everything of a message but its files. */
export function drawMessage(
  message: Pick<Message, 'content' | 'embeds' | 'components' | 'channel'>,
  look: Look,
): string[] {
  return [
    ...drawMarkdown(message.content, look),
    ...message.embeds.flatMap((embed) => drawEmbed(embed, look)),
    ...drawControls(message.components, message.channel, look),
  ];
}

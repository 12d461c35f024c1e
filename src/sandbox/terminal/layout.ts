import { stripVTControlCharacters, styleText } from 'node:util';

export type Style =
  'bold' | 'dim' | 'italic' | 'underline' | 'strikethrough' | 'red' | 'green' | 'yellow' | 'blue' | 'cyan';

/** How to draw on one terminal. */
export interface Look {
  readonly width: number;
  readonly hasColor: boolean;
  /** Of the reader's Discord, which writes times by itself. */
  readonly locale?: string | undefined;
  /** The sandbox's time, from which a relative one is counted. */
  readonly now?: number;
  readonly nameOf: (id: string) => string | undefined;
}

export const paint = (look: Look, style: Style, text: string): string =>
  look.hasColor ? styleText(style, text) : text;

const widthOf = (text: string): number => Array.from(stripVTControlCharacters(text)).length;

/** Fills lines with pieces, and never splits one. */
export function flow(pieces: readonly string[], gap: string, width: number): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(last + gap + piece) <= width) lines[lines.length - 1] = last + gap + piece;
    else lines.push(piece);
  }
  return lines;
}

export const wrap = (line: string, width: number): string[] => flow(line.split(' '), ' ', width);

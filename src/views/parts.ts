// The pieces that messages are built from.
import {
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIEmbedField,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import type { ActionRow } from '../discord/reply.js';
import type { Mask } from '../rules/engine.js';

export const COLOURS = { open: 0x5865f2, won: 0x23a55a, lost: 0xda373c, neutral: 0x80848e } as const;

export const HIT = '✅';
export const MISS = '❌';

export type Button = APIButtonComponentWithCustomId;

export function button(
  label: string,
  customId: string,
  style: Button['style'] = ButtonStyle.Secondary,
  disabled?: boolean,
): Button {
  return { type: ComponentType.Button, label, custom_id: customId, style, disabled };
}

/** Of a message's controls. */
export const MAX_ROWS = 5;

export const row = (...components: APIComponentInMessageActionRow[]): ActionRow => ({
  type: ComponentType.ActionRow,
  components,
});

export const MAX_BUTTON_LENGTH = 80;
/** Of a select. */
export const MAX_ENTRIES = 25;
export const MAX_ENTRY_LENGTH = 100;

/** Entries beyond what Discord allows are left off. */
export const select = (customId: string, placeholder: string, entries: readonly APISelectMenuOption[]): ActionRow =>
  row({ type: ComponentType.StringSelect, custom_id: customId, placeholder, options: entries.slice(0, MAX_ENTRIES) });

export const inRows = (buttons: readonly Button[], length: number): ActionRow[] =>
  Array.from({ length: Math.ceil(buttons.length / length) }, (_, n) =>
    row(...buttons.slice(n * length, (n + 1) * length)),
  );

export const field = (name: string, value: string): APIEmbedField => ({ name, value });

/** A field that sits beside its neighbours where there is room. */
export const figure = (name: string, value: string | number): APIEmbedField => ({
  name,
  value: String(value),
  inline: true,
});

/** Drops the parts that do not apply. */
export const present = <T>(parts: readonly (T | null | undefined | false | '')[]): T[] =>
  parts.filter((part): part is T => Boolean(part));

export const lines = (...parts: (string | null | undefined | false)[]): string => present(parts).join('\n');

export const spell = (mask: Mask, blank: string): string => mask.map((mark) => mark ?? blank).join(' ');

const MEDALS = ['🥇', '🥈', '🥉'];

/** A plain "4." would start a list, which Discord numbers by itself. */
export const rankMark = (rank: number): string => MEDALS[rank - 1] ?? `\`${rank}.\``;

// The menus that read a word file again, whatever it is for. Each entry's value is a choice, as `readChoices` takes it.
import type { ActionRow } from '../discord/reply.js';
import { CODE_PAGES } from '../files/code-pages.js';
import { languageName, type Translate } from '../languages/catalogue.js';
import { writeChoices } from '../words/choice-query.js';
import type { Preview } from '../words/preview.js';
import { type Choices, EVERY_COLUMN } from '../words/reader/choices.js';
import type { Read, ReadList } from '../words/worker.js';
import { MAX_ENTRIES, MAX_ENTRY_LENGTH, present, select } from './parts.js';
import { clip } from './text.js';

/** Another sheet or separator gives another table, so what was chosen for this one is dropped. */
const AFRESH: Choices = {
  column: undefined,
  meaning: undefined,
  header: undefined,
  joins: undefined,
  separator: undefined,
};

interface Entry {
  readonly label: string;
  readonly description?: string;
  readonly choice: Choices;
}

/** A closed menu shows its title, so that says what is chosen now. */
interface Menu {
  readonly title: string;
  readonly entries: readonly Entry[];
}

function columnMenus(t: Translate, { columns, word, meaning }: Preview): Menu[] {
  const all = columns
    .slice(0, MAX_ENTRIES - 1)
    .map(({ number, name, sample }) => ({ number, label: `${number}: ${sample}`, description: name }));
  const labelOf = (chosen: unknown): string | undefined => all.find(({ number }) => number === chosen)?.label;
  const now = word === EVERY_COLUMN ? t('lists.menu.everyCell') : labelOf(word);
  const words = {
    title: now ? t('lists.menu.words', { now }) : t('lists.menu.pickWords'),
    entries: [
      ...all.map((entry) => ({ ...entry, choice: { column: String(entry.number) } })),
      { label: t('lists.menu.everyCell'), choice: { column: EVERY_COLUMN } },
    ],
  };
  const meanings = {
    title: t('lists.menu.meanings', { now: labelOf(meaning) ?? t('lists.menu.noMeanings') }),
    entries: [
      ...all.filter(({ number }) => number !== word).map((entry) => ({ ...entry, choice: { meaning: entry.number } })),
      { label: t('lists.menu.noMeanings'), choice: { meaning: 0 } },
    ],
  };
  return present([(all.length > 1 || !now) && words, all.length > 1 && typeof word === 'number' && meanings]);
}

/** Only the ways that differ from the present one. */
function rowMenu(t: Translate, { preview: { top, above, lone, divisions }, joined }: ReadList): Menu {
  const headers = top.map((first, header) => ({
    label: header === 0 ? t('lists.menu.noHeader') : t('lists.menu.header', { sample: top[header - 1] ?? '' }),
    description: t('lists.menu.startsAt', { sample: first }),
    choice: { header },
  }));
  const entries = present<Entry>([
    ...headers.filter(({ choice }) => choice.header !== above),
    joined.first[0] && { label: t('lists.menu.apart'), description: joined.first[0], choice: { joins: false } },
    lone && { label: t('lists.menu.join'), description: lone, choice: { joins: true } },
    ...divisions.map(({ separator, sample }) => ({
      label: t(`lists.menu.divide.${separator}`),
      description: sample,
      choice: { ...AFRESH, separator },
    })),
  ]);
  return { title: t(above > 0 ? 'lists.menu.rowsWithHeader' : 'lists.menu.rows'), entries };
}

const sheetMenu = (t: Translate, { sheets }: Preview): Menu => ({
  title: t('lists.menu.sheet', { now: sheets.find(({ isRead }) => isRead)?.name ?? '' }),
  entries:
    sheets.length < 2
      ? []
      : sheets.map(({ name, sample }, n) => ({ label: `${name}: ${sample}`, choice: { ...AFRESH, sheet: n + 1 } })),
});

const codePageMenu = (t: Translate, { decodings }: Read): Menu => ({
  title: t('lists.menu.codePage'),
  entries: decodings.map(({ codePage, sample }) => {
    const languages = CODE_PAGES.find(({ label }) => label === codePage)?.languages ?? [];
    const description = `${languages.map((code) => languageName(code, t.language)).join(', ')} (${codePage})`;
    return { label: sample, description, choice: { codePage } };
  }),
});

/** Nothing formats in a menu, so people's text needs only to fit. */
const fitted = (text: string): string => clip(text.replace(/[\s\p{Cc}]+/gu, ' ').trim(), MAX_ENTRY_LENGTH);

/** At most four rows, since a workbook has no code page. `idOf` gives each a custom id of its own. */
export function readingMenus(t: Translate, read: Read, idOf: (menu: number) => string): ActionRow[] {
  const menus =
    'problem' in read ? [] : [sheetMenu(t, read.preview), ...columnMenus(t, read.preview), rowMenu(t, read)];
  return [...menus, codePageMenu(t, read)]
    .filter(({ entries }) => entries.length > 0)
    .map(({ title, entries }, n) =>
      select(
        idOf(n),
        fitted(title),
        entries.map(({ label, description, choice }) => ({
          label: fitted(label) || '…',
          description: fitted(description ?? '') || undefined,
          value: writeChoices(choice),
        })),
      ),
    );
}

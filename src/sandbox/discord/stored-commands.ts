// Discord does not give commands back as they were sent.

const SETS = ['channel_types', 'contexts', 'integration_types', 'file_types'];
const NUMERIC = { numeric: true };
const TRANSLATIONS = '_localizations';

/** A JSON replacer that sorts the sets, and drops what is false, empty or a translation equal to its default. */
const tidy = (withTranslations: boolean) =>
  function (this: Record<string, unknown>, field: string, value: unknown): unknown {
    if (value === false && field !== 'nsfw') return undefined;
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) {
      if (SETS.includes(field)) return value.toSorted((a, b) => String(a).localeCompare(String(b), 'en', NUMERIC));
      return value.length > 0 || field === '' ? value : undefined;
    }
    if (!field.endsWith(TRANSLATIONS)) return value;
    if (!withTranslations) return undefined;
    const original = this[field.slice(0, -TRANSLATIONS.length)];
    const kept = Object.entries(value).filter(([, text]) => text !== null && text !== original);
    return kept.length > 0 ? Object.fromEntries(kept) : null;
  };

export function asDiscordGivesThem(commands: readonly { name: string }[], withTranslations: boolean): unknown {
  const sorted = commands.toSorted((a, b) => a.name.localeCompare(b.name));
  return JSON.parse(JSON.stringify(sorted, tidy(withTranslations)));
}

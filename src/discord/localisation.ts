// Discord takes a command's translations inside its definition, beside each text.
import { Locale, type LocalizationMap } from 'discord.js';

/** A command, an option or a choice. */
interface Part {
  readonly name: string;
  readonly description?: string;
  readonly options?: readonly Part[] | undefined;
  readonly choices?: readonly Part[] | undefined;
}

/** `translations` holds the same part in other languages, by their codes. A description is translated, or else a name. */
export function localised<P extends Part>(part: P, translations: readonly (readonly [string, Part | undefined])[]): P {
  const field = part.description === undefined ? 'name' : 'description';
  const texts: LocalizationMap = {};
  for (const [language, translated] of translations) {
    for (const locale of Object.values(Locale))
      if (locale.split('-')[0] === language) texts[locale] = translated?.[field];
  }
  const inner = (list: 'options' | 'choices') =>
    part[list]?.map((child, n) =>
      localised(
        child,
        translations.map(([language, translated]) => [language, translated?.[list]?.[n]]),
      ),
    );
  return { ...part, [`${field}_localizations`]: texts, options: inner('options'), choices: inner('choices') };
}

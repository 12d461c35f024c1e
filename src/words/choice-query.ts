// A sender's choices about a word file as a query string, in which they are stored and travel in menus.
import { CODE_PAGES } from '../files/code-pages.js';
import { type Choices, SEPARATORS } from './reader/choices.js';

export const writeChoices = (choices: Choices): string =>
  new URLSearchParams(
    Object.entries(choices).map(([name, value]): [string, string] => [name, String(value ?? '')]),
  ).toString();

/** Of two values for one choice the later counts, and an empty one leaves it to the reader again. */
export function readChoices(...queries: string[]): Choices {
  const { codePage, sheet, separator, header, joins, column, meaning } = Object.fromEntries(
    new URLSearchParams(queries.join('&')),
  );
  const whole = (text = ''): number | undefined => (/^\d+$/.test(text) ? Number(text) : undefined);
  return {
    codePage: CODE_PAGES.find(({ label }) => label === codePage)?.label,
    sheet: whole(sheet),
    separator: SEPARATORS.find((name) => name === separator),
    header: header === 'true' || whole(header),
    joins: joins ? joins === 'true' : undefined,
    column: column === '' ? undefined : column,
    meaning: whole(meaning),
  };
}

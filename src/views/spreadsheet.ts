// People's text stays text in a spreadsheet too.
import { perLanguage } from '../languages/language.js';

/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_TEXT =
  /^\s*[=+\-@\t\r＝＋－＠]|^[\d\s.,:/%$€()-]*\d(?:e\d+|[\d\s.,:/%$€()-]*)$|^(?:true|false|wahr|falsch|vrai|faux|falso|verdadei?ro|истина|ложь)$/i;

/** `May 5` and `1. Mai` are dates to a spreadsheet in the reader's language. */
function isDate(text: string, language: string): boolean {
  const [, name] = /^(?=.*\d)[\d. ]*(\p{L}{3,})[\d., ]*$/u.exec(text) ?? [];
  return name !== undefined && monthsIn(language).some((month) => month.startsWith(name.toLowerCase()));
}

const monthsIn = perLanguage((language) => {
  const names = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
  return Array.from({ length: 12 }, (_, month) => names.format(Date.UTC(2000, month)).toLowerCase());
});

/** A cell that a spreadsheet in this language will not work out or convert. */
export const asTextCell = (text: string, language: string): string =>
  NOT_TEXT.test(text) || isDate(text, language) ? `'${text}` : text;

/** At the start of a CSV file, this tells Excel that it is UTF-8. */
export const BYTE_ORDER_MARK = '\ufeff';

import { readFileSync } from 'node:fs';
import { alphabetOf, ENGLISH, languageFile, perLanguage } from '../languages/language.js';
import { type Alphabet, fold, readWord } from '../rules/alphabet.js';
import type { Settings } from '../rules/place.js';

/** The words and numbers of a text in lower case, without accents, invisible characters or what stands between them. */
export function wordsOf(text: string, alphabet: Alphabet): string[] {
  const visible = text.normalize('NFKC').replace(/[\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, '');
  return (visible.match(/[\p{L}\p{N}]+/gu) ?? []).map((typed) => {
    const read = readWord(typed, alphabet);
    return fold('word' in read ? read.word : typed.toLowerCase(), alphabet);
  });
}

/** Words and phrases to look for in people's text, with their plurals. Part of a longer word never counts. */
export class Blocklist {
  /** Whether each phrase offends. Those that do not are exceptions, such as `!moby dick`. */
  readonly #offends = new Map<string, boolean>();
  #mostWords = 0;

  constructor(private readonly alphabet: Alphabet) {}

  /** Later lines overrule earlier ones. Their plurals are those of `language`. */
  add(lines: readonly string[], language = this.alphabet): this {
    const plurals = language.plurals.map(([ending, plural]) => [new RegExp(ending, 'u'), plural] as const);
    for (const line of lines) {
      const words = line.startsWith('#') ? [] : wordsOf(line, this.alphabet);
      if (words.length === 0) continue;
      const phrase = words.join(' ');
      const forms = [phrase, ...plurals.map(([ending, plural]) => phrase.replace(ending, plural))];
      for (const form of forms) this.#offends.set(form, !line.startsWith('!'));
      this.#mostWords = Math.max(this.#mostWords, words.length);
    }
    return this;
  }

  /** For a list's word or phrase as it is played, which needs no closer look. */
  has(entry: string): boolean {
    return this.#isAmong(fold(entry, this.alphabet).match(/\p{L}+|\p{N}+/gu) ?? []);
  }

  isIn(text: string): boolean {
    // Markdown inside a word does not hide it, nor does a number stuck to it, nor spelling it out.
    const bare = wordsOf(text.replace(/[*_~|`]/g, '').replace(/\p{N}+/gu, ' '), this.alphabet);
    const spelt = bare.join(' ').replace(/(?<!\S)\S(?: \S(?!\S)){2,}/gu, (letters) => letters.replaceAll(' ', ''));
    return [wordsOf(text, this.alphabet), bare, spelt.split(' ')].some((words) => this.#isAmong(words));
  }

  #isAmong(words: string[]): boolean {
    for (let start = 0; start < words.length; start++) {
      // Longest first, so that an exception shields the words in it.
      for (let length = Math.min(this.#mostWords, words.length - start); length > 0; length--) {
        const verdict = this.#offends.get(words.slice(start, start + length).join(' '));
        if (verdict === undefined) continue;
        if (verdict) return true;
        start += length - 1;
        break;
      }
    }
    return false;
  }
}

export const blocklistLines = (language: string): string[] =>
  readFileSync(languageFile(language, 'blocklist.txt'), 'utf8').split('\n');

/** People swear in English in every language, so each list adds to that one, and excepts its own innocent words. */
export const builtInBlocklist = perLanguage((language) => {
  const list = new Blocklist(alphabetOf(language));
  for (const source of new Set([ENGLISH, language])) list.add(blocklistLines(source), alphabetOf(source));
  return list;
});

const compiled = new WeakMap<Settings, (language: string) => Blocklist>();

/** A place's own blocked words, as a language's keypad would play them. */
export function ownBlocklist(settings: Settings, language: string): Blocklist {
  const lists =
    compiled.get(settings) ?? perLanguage((code) => new Blocklist(alphabetOf(code)).add(settings.blockedWords));
  compiled.set(settings, lists);
  return lists(language);
}

export const isBlocked = (text: string, language: string, settings: Settings): boolean =>
  builtInBlocklist(language).isIn(text) || ownBlocklist(settings, language).isIn(text);

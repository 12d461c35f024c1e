import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { languageOf } from '../languages/language.js';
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

  constructor(
    lines: readonly string[],
    private readonly alphabet: Alphabet,
  ) {
    for (const line of lines) {
      const words = line.startsWith('#') ? [] : wordsOf(line, alphabet);
      if (words.length === 0) continue;
      const phrase = words.join(' ');
      for (const form of [phrase, ...pluralsOf(phrase)]) this.#offends.set(form, !line.startsWith('!'));
      this.#mostWords = Math.max(this.#mostWords, words.length);
    }
  }

  /** For one word as `readWord` gives it, which needs no closer look. */
  has(word: string): boolean {
    return this.#offends.get(fold(word, this.alphabet)) === true;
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

/** By the alphabet or the settings that each was made from. */
const compiled = new WeakMap<Alphabet | Settings, Blocklist>();

function once(source: Alphabet | Settings, lines: (folder: string) => readonly string[]): Blocklist {
  const { alphabet, folder } = languageOf(source.language);
  const list = compiled.get(source) ?? new Blocklist(lines(folder), alphabet);
  compiled.set(source, list);
  return list;
}

export const builtInBlocklist = (alphabet: Alphabet): Blocklist =>
  once(alphabet, (folder) => readFileSync(join(folder, 'blocklist.txt'), 'utf8').split('\n'));

export const ownBlocklist = (settings: Settings): Blocklist => once(settings, () => settings.blockedWords);

export const isBlocked = (text: string, alphabet: Alphabet, settings: Settings): boolean =>
  builtInBlocklist(alphabet).isIn(text) || ownBlocklist(settings).isIn(text);

function pluralsOf(phrase: string): string[] {
  if (/(?:[sxz]|[cs]h)$/.test(phrase)) return [`${phrase}es`];
  if (/[^aeiou]y$/.test(phrase)) return [`${phrase}s`, `${phrase.slice(0, -1)}ies`];
  return phrase.endsWith('o') ? [`${phrase}s`, `${phrase}es`] : [`${phrase}s`];
}

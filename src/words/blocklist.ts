import { readFileSync } from 'node:fs';
import { dataPath } from '../paths.js';
import { fold, readWord } from '../rules/letters.js';

/** The words and numbers of a text in lower case, without accents, invisible characters or what stands between them. */
export function wordsOf(text: string): string[] {
  const visible = text.normalize('NFKC').replace(/[\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, '');
  return (visible.match(/[\p{L}\p{N}]+/gu) ?? []).map((typed) => {
    const read = readWord(typed);
    return fold('word' in read ? read.word : typed.toLowerCase());
  });
}

interface Blocklist {
  /** Whether each listed word or phrase offends. Those that do not are exceptions, such as `moby dick`. */
  readonly offends: ReadonlyMap<string, boolean>;
  readonly mostWords: number;
}

let blocklist: Blocklist | undefined;

/** Whether a text holds a listed word or phrase, or its plural. Part of a longer word never counts. */
export function isOffensive(text: string): boolean {
  const list = (blocklist ??= readBlocklist());
  // Markdown inside a word does not hide it, and neither does a number stuck to it.
  const bare = text.replace(/[*_~|`]/g, '').replace(/\d+/g, ' ');
  return holdsListed(wordsOf(text), list) || holdsListed(wordsOf(bare), list);
}

function holdsListed(words: string[], { offends, mostWords }: Blocklist): boolean {
  for (let start = 0; start < words.length; start++) {
    // Longest first, so that an exception shields the words in it.
    for (let length = Math.min(mostWords, words.length - start); length > 0; length--) {
      const verdict = offends.get(words.slice(start, start + length).join(' '));
      if (verdict === undefined) continue;
      if (verdict) return true;
      start += length - 1;
      break;
    }
  }
  return false;
}

function readBlocklist(): Blocklist {
  const offends = new Map<string, boolean>();
  let mostWords = 0;
  for (const line of readFileSync(dataPath('blocklist.txt'), 'utf8').split('\n')) {
    const words = line.startsWith('#') ? [] : wordsOf(line);
    if (words.length === 0) continue;
    const phrase = words.join(' ');
    for (const form of [phrase, ...pluralsOf(phrase)]) offends.set(form, !line.startsWith('!'));
    mostWords = Math.max(mostWords, words.length);
  }
  return { offends, mostWords };
}

function pluralsOf(phrase: string): string[] {
  if (/(?:[sxz]|[cs]h)$/.test(phrase)) return [`${phrase}es`];
  if (/[^aeiou]y$/.test(phrase)) return [`${phrase}s`, `${phrase.slice(0, -1)}ies`];
  return phrase.endsWith('o') ? [`${phrase}s`, `${phrase}es`] : [`${phrase}s`];
}

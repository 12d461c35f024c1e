import { readFileSync } from 'node:fs';
import { hasPlayableLength } from './candidates.js';
import { cutGloss, MAX_MEANING_LENGTH } from './meaning.js';
import { CATEGORIES } from '../../src/rules/word.js';
import type { WordNet } from './wordnet.js';

/** A word that was read and kept. */
export interface Kept {
  readonly word: string;
  readonly category: string;
  readonly meaning: string;
}

/** Reads files of `word SENSE category [| rewritten definition]` lines. Each problem names its file and line. */
export function readCorrections(files: readonly string[], wordNet: WordNet): { kept: Kept[]; problems: string[] } {
  const kept: Kept[] = [];
  const problems: string[] = [];
  const listedAt = new Map<string, string>();
  for (const file of files) {
    for (const [index, text] of readFileSync(file, 'utf8').split('\n').entries()) {
      const line = text.trim();
      if (!line || line.startsWith('#')) continue;
      const place = `${file}:${index + 1}`;
      const result = readLine(line, wordNet);
      if ('problem' in result) {
        problems.push(`${place}: ${result.problem}`);
        continue;
      }
      const earlier = listedAt.get(result.word);
      if (earlier) {
        problems.push(`${place}: "${result.word}" is already listed at ${earlier}`);
        continue;
      }
      listedAt.set(result.word, place);
      kept.push(result);
    }
  }
  return { kept, problems };
}

function readLine(line: string, wordNet: WordNet): Kept | { problem: string } {
  const [head = '', rewrite, ...extraFields] = line.split('|').map((field) => field.trim());
  const [word = '', label, category, ...extraWords] = head.split(/\s+/);
  if (!label || !category || extraWords.length > 0) {
    return { problem: `expected "word SENSE category [| definition]", found "${line}"` };
  }

  const senses = wordNet.get(word);
  if (!senses) return { problem: `unknown word "${word}": WordNet has no such lemma in a-z` };
  if (!hasPlayableLength(word)) return { problem: `"${word}" is too short or too long to play` };
  const sense = senses.find((other) => other.label === label);
  if (!sense) {
    const labels = senses.map((other) => other.label).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
    return { problem: `unknown sense "${label}": "${word}" has ${labels.join(' ')}` };
  }
  if (!CATEGORIES.some((name) => name === category)) {
    return { problem: `unknown category "${category}" for "${word}": use one of ${CATEGORIES.join(' ')}` };
  }

  const meaning = rewrite ?? cutGloss(sense.gloss);
  if (extraFields.length > 0) return { problem: `the meaning of "${word}" holds a "|"` };
  if (!meaning) return { problem: `the meaning of "${word}" is empty` };
  if (meaning.length > MAX_MEANING_LENGTH) {
    return { problem: `the meaning of "${word}" has ${meaning.length} characters, over ${MAX_MEANING_LENGTH}` };
  }
  return { word, category, meaning };
}

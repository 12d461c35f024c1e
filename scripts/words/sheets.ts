// Prints the candidates with their likeliest senses, to be read and turned into corrections.
import { parseArgs } from 'node:util';
import { findCandidates } from './candidates.js';
import { cutGloss, MAX_MEANING_LENGTH } from './meaning.js';
import { loadWordNet, TOPICS, type Sense } from './wordnet.js';

const USAGE = 'Usage: sheets.ts --sheet 1/4 for the first of four sheets, or sheets.ts WORD... for all senses of some.';
const SENSES_SHOWN = 3;
const CONCRETE_TOPICS = [TOPICS.animal, TOPICS.food, TOPICS.plant, TOPICS.artifact];

/** WordNet's counts are sparse, so a low sense number and being a noun count too. */
function likelihood(sense: Sense): number {
  return ((Math.sqrt(sense.uses) + 1) * (sense.partOfSpeech === 'n' ? 1.3 : 1)) / sense.number;
}

const byLikelihood = (senses: readonly Sense[]): Sense[] => senses.toSorted((a, b) => likelihood(b) - likelihood(a));

function likeliest(senses: readonly Sense[]): Sense[] {
  const ranked = byLikelihood(senses.filter((sense) => !sense.proper));
  const concrete = CONCRETE_TOPICS.map((topic) => ranked.find((sense) => sense.topic === topic));
  return ranked.filter((sense, place) => place < SENSES_SHOWN || concrete.includes(sense));
}

function formatLine(word: string, senses: readonly Sense[]): string {
  const described = senses.map(({ label, gloss }) => {
    const meaning = cutGloss(gloss);
    return `${label}${meaning.length > MAX_MEANING_LENGTH ? ' [LONG]' : ''} ${meaning}`;
  });
  return `${word}: ${described.join(' | ') || 'not in WordNet'}`;
}

const { values, positionals } = parseArgs({ options: { sheet: { type: 'string' } }, allowPositionals: true });
const [sheet = 0, sheets = 0] = values.sheet?.split('/').map(Number) ?? [];
const wordNet = loadWordNet();

if (positionals.length > 0) {
  for (const word of positionals) console.log(formatLine(word, byLikelihood(wordNet.get(word) ?? [])));
} else if (sheet >= 1 && sheet <= sheets) {
  const candidates = findCandidates(wordNet);
  const size = Math.ceil(candidates.length / sheets);
  for (const word of candidates.slice((sheet - 1) * size, sheet * size)) {
    console.log(formatLine(word, likeliest(wordNet.get(word) ?? [])));
  }
} else {
  console.error(USAGE);
  process.exitCode = 1;
}

// Which English words are made from one another.

/** Each ending, and what may stand in its place in the word it was made from. */
const ENDINGS: readonly (readonly [RegExp, ...string[]])[] = [
  [/(?<![su])s$/, ''],
  [/(?<=[sxzoi]|[cs]h)es$/, ''],
  [/ves$/, 'f', 'fe'],
  [/men$/, 'man'],
  [/(?:ed|ee|en|er|or|ar|est|ing|ist|ism|ish|ive|ous|age|ure|ant|ent|al|an|ic|y)$/, ''],
  [/(?:ness|ment|less|ful|ly|ry|ship|hood|dom|th|ty|like)$/, ''],
  [/(?:ian|ial|ious|ity|ify|i[sz]e|[ai]ble|[ae]nce|ery|ary|ory|ate|ion|ation|ition)$/, ''],
  [/(?<=[bpt])ly$/, 'le'],
  [/bility$/, 'ble'],
  [/(?<=[ae]n|[ae])c[ey]$/, 't'],
  [/(?<=[aeioun])si(?:on|ve)$/, 'de', 'd'],
  [/ption$/, 'be'],
  [/ication$/, 'y'],
  [/(?:ist|ic)$/, 'y'],
];

const PREFIX = /^(?:un(?=...)|(?:re|dis|mis|non|pre|in(?!ter)|im|ir|il|en)(?=....))/;

/** Little words and prefixes, which unrelated words share by chance. */
const MEANINGLESS = new Set(
  `the and for are was has had his her its our you who how not nor but can may any all one per via off too
  that this than then them they with from have were when what some such very
  inter con com pro pre dis`.split(/\s+/),
);

/** Forms that no ending explains, each after its plain word. */
const IRREGULAR = `
  bite bit bitten, bleed bled blood, blow blew blown, break broke broken, build built, buy bought, catch caught,
  child children, choose chose chosen choice, deep depth, die dying dead death, dig dug, draw drew drawn,
  drink drank drunk, drive drove, eat ate, fall fell, feed fed food, feel felt, fight fought, find found,
  fly flew flown flight, foot feet, forget forgot forgotten, freeze froze frozen, give gave, go goes going gone went,
  goose geese, grow grew grown, hang hung, hear heard, hide hid hidden, high height, hold held, hot heat, keep kept,
  know knew known, lead led, lie lying, live life alive, long length, lose lost loss, make made, meet met, mouse mice,
  pay paid, proud pride, ride rode ridden, ring rang rung, run ran, say said, see saw seen, sell sold sale, send sent,
  shake shook, shine shone, shoot shot, sing sang sung song, sink sank sunk, sit sat, sleep slept, speak spoke speech,
  spend spent, spin spun, stand stood, steal stole, stick stuck, sting stung, strike struck, strong strength,
  sweep swept, swim swam swum, swing swung, take took, teach taught, tear tore torn, tell told, thief theft,
  think thought, throw threw thrown, tie tying, tooth teeth, wake woke, wear wore worn, weave wove, weigh weight,
  win won, wise wisdom, write wrote written`;

const PLAIN_FORMS = new Map(
  IRREGULAR.split(',').flatMap((family) => {
    const [plain = '', ...forms] = family.trim().split(' ');
    return forms.map((form) => [form, plain] as const);
  }),
);

/** A folded word and all it may have been made from: `unhappiness` gives `happy`, among guesses that are no words. */
export function stemsOf(word: string): string[] {
  if (MEANINGLESS.has(word)) return [];
  const stems = new Set([word, word.replace(PREFIX, '')]);
  // A set's loop also visits what is added on the way, so endings come off one after another.
  for (const stem of stems) {
    stems.add(PLAIN_FORMS.get(stem) ?? stem);
    for (const shorter of withoutEnding(stem)) {
      if (shorter.length >= 3 && /[aeiouy]/.test(shorter) && !MEANINGLESS.has(shorter)) stems.add(shorter);
    }
  }
  return [...stems];
}

function withoutEnding(word: string): string[] {
  return ENDINGS.flatMap(([ending, ...replacements]) => {
    const found = ending.exec(word);
    if (!found) return [];
    const base = word.slice(0, found.index);
    return replacements.flatMap((letters) => (letters ? base + letters : spellingsBefore(base, found[0])));
  });
}

/** Undoes what an ending does to spelling: happi(ness), runn(ing), bak(er). */
function spellingsBefore(base: string, ending: string): string[] {
  if (base.endsWith('i')) return [`${base.slice(0, -1)}y`, base, `${base}e`];
  if (!/^[aeiouy]/.test(ending) || (base.endsWith('e') && ending !== 'ed')) return [base];
  if (/([^aeiou])\1$/.test(base)) return [base, base.slice(0, -1)];
  // A short word would have doubled its last letter, so `caring` is from `care` and never from `car`.
  return /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(base) ? [`${base}e`] : [base, `${base}e`];
}

/** Words that end many others without being a part of them: lighthouse, village, elephant. */
const CHANCE_ENDINGS = new Set('use age ant ate ice ill red ear art old act end ten low'.split(' '));

/** These are no second word: `caring` is not made with `car`. */
const SUFFIX = /^(?:ing|ers|est|ion|ent|ity|ous|ive|ure)$/;

const SHORTEST_PART = 3;

/** Whether a word begins or ends a compound, and leaves enough for another word. */
function isPartOf(part: string, compound: string): boolean {
  if (Math.min(part.length, compound.length - part.length) < SHORTEST_PART) return false;
  if (compound.startsWith(part)) return !SUFFIX.test(compound.slice(part.length));
  return !CHANCE_ENDINGS.has(part) && (compound.endsWith(part) || compound.endsWith(`${part}s`));
}

/** Gives the test for the words that share a stem with this one, or a part of a compound. */
export function englishKinOf(word: string): (other: string) => boolean {
  const stems = stemsOf(word);
  return (other) =>
    stemsOf(other).some((stem) => isPartOf(stem, word) || stems.some((own) => own === stem || isPartOf(own, other)));
}

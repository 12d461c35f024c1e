/** `ending>base`: a word with that ending may come from the word with `base` in its place. */
const ENDINGS = rules(`
  s> es> ies>y ves>f ves>fe men>man i>us ae>a a>um a>on ses>sis ices>ex ices>ix x> im>
  ed> ed>e ied>y ing> ing>e ying>ie cked>c cking>c en> en>e
  er> er>e ier>y est> est>e iest>y or> or>e ress>er ress>or ess> ee> ee>e
  ly> ly>le ly>l ly>e ily>y ally> y> y>e ish> ish>e like> wise> ward> some> esque>
  ness> iness>y less> iless>y ful> iful>y ment> iment>y ment>e hood> ship> dom> ry> ery> age> age>e let>
  able> able>e iable>y able>ate ible> ible>e bility>ble ity> ity>e osity>ous ty>
  ion> ion>e ation> ation>e ication>y ition> ition>e sion>d sion>de sion>t ssion>t ption>be
  ive> ive>e ive>ion ative> ative>e ory> ory>e ory>ion ary> ure> ure>e
  al> al>e ial> ial>y ial>e ual> ic> ic>e ic>y ic>ia ical>y atic>a tic>sis ian> ian>y an>a n>
  ous> ous>e ious>y ious>ion ance> ance>e ence> ence>e nce>nt ncy>nt cy>te ant> ant>e ant>ate ent> ent>e
  ism> ism>e ism>y ist> ist>e ist>y ist>ism ize> ize>e ize>y ize>ism ify> ify>e ify>y ate> ate>e`);

/** Spellings of one word, anywhere in it. */
const SPELLINGS = rules(`
  ise>ize isa>iza isi>izi yse>yze our>or tre>ter bre>ber ae>e oe>e ogue>og ence>ense mme>m ph>f`);

const PREFIXES = 'un re non in im ir il dis mis de pre over under out anti semi sub super inter co counter'.split(' ');

/** Inflections that no ending explains. Each also holds at the end of a longer word, as in `overtook`. */
const IRREGULAR = rules(`
  ate>eat began>begin begun>begin bent>bend bit>bite bled>bleed blew>blow bore>bear borne>bear bought>buy bound>bind
  bred>breed broke>break brought>bring built>build burnt>burn came>come caught>catch children>child chose>choose
  clung>cling crept>creep dealt>deal did>do done>do drank>drink dreamt>dream drew>draw drove>drive drunk>drink dug>dig
  dwelt>dwell fed>feed feet>foot fell>fall felt>feel fled>flee flew>fly flown>fly flung>fling fought>fight found>find
  froze>freeze gave>give geese>goose gone>go got>get grew>grow heard>hear held>hold hid>hide hung>hang kept>keep
  knelt>kneel knew>know laid>lay leapt>leap learnt>learn led>lead lent>lend lice>louse lit>light lost>lose made>make
  meant>mean met>meet mice>mouse paid>pay ran>run rang>ring rode>ride rung>ring said>say sang>sing sank>sink sat>sit
  sent>send shone>shine shook>shake shot>shoot shrank>shrink shrunk>shrink slain>slay slept>sleep slid>slide
  slung>sling sold>sell sought>seek sped>speed spent>spend spoke>speak sprang>spring sprung>spring spun>spin
  stank>stink stole>steal stood>stand strode>stride strove>strive struck>strike strung>string stuck>stick stung>sting
  stunk>stink sung>sing sunk>sink swam>swim swept>sweep swore>swear sworn>swear swum>swim swung>swing taught>teach
  teeth>tooth thought>think threw>throw told>tell took>take tore>tear torn>tear went>go wept>weep woke>wake won>win
  wore>wear worn>wear wove>weave written>write wrote>write wrung>wring`);

function rules(table: string): { from: string; to: string }[] {
  return Array.from(table.matchAll(/(\w+)>(\w*)/g), ([, from = '', to = '']) => ({ from, to }));
}

function* withoutEnding(word: string): Generator<string> {
  for (const { from, to } of ENDINGS) {
    if (!word.endsWith(from)) continue;
    const stem = word.slice(0, -from.length);
    // Short stems match by accident: `party` is not from `par`, though `cars` is from `car`.
    const shortest = /^(e?s|i?ed|y?ing|ies)$/.test(from) ? 3 : 4;
    if (stem.length + to.length >= shortest) yield stem + to;
    if (!to && /^[aeiouy]/.test(from) && /..([^aeiou])\1$/.test(stem)) yield stem.slice(0, -1);
  }
}

/** The words that `word` may be made from, in three groups. One of each is followed, so that few families merge. */
function origins(word: string): string[][] {
  const irregular = IRREGULAR.filter(({ from }) => (from.length > 3 ? word.endsWith(from) : word === from));
  const respelled = word.length < 5 ? [] : SPELLINGS.filter(({ from }) => word.includes(from, 2));
  const prefixes = PREFIXES.filter((prefix) => word.startsWith(prefix) && word.length >= prefix.length + 4);
  return [
    [...irregular.map(({ from, to }) => word.slice(0, -from.length) + to), ...withoutEnding(word)],
    respelled.map(({ from, to }) => word.slice(0, 2) + word.slice(2).replace(from, to)),
    prefixes.map((prefix) => word.slice(prefix.length)),
  ];
}

/**
 * Groups each lemma with its inflections, derivatives and other spellings. It errs towards joining: an unrelated word
 * in a family costs little, while a relative left outside would flatter the benchmark.
 */
export function familiesOf(words: Iterable<string>, related: Iterable<readonly [string, string]>): string[][] {
  const families = new Map(Array.from(words, (word) => [word, [word]]));
  const join = (one: string, other: string): void => {
    const [kept, merged] = [families.get(one), families.get(other)];
    if (!kept || !merged || kept === merged) return;
    kept.push(...merged);
    for (const word of merged) families.set(word, kept);
  };

  for (const word of families.keys()) {
    for (const group of origins(word)) {
      const [longest] = group.filter((origin) => families.has(origin)).sort((a, b) => b.length - a.length);
      if (longest) join(longest, word);
    }
  }
  for (const [one, other] of related) join(one, other);
  return [...new Set(families.values())].map((family) => family.sort());
}

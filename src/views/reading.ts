// How a word file was read, whatever it is for: its first entries, and all that was left out.
import type { APIEmbed } from 'discord.js';
import type { Translate } from '../languages/catalogue.js';
import { describeWordProblem, MAX_MEANING_LENGTH } from '../words/word-file.js';
import type { Read, ReadList, Some } from '../words/worker.js';
import { COLOURS, lines, present } from './parts.js';
import { code, plain, some } from './text.js';

export const bullets = (items: readonly string[]): string => lines(...items.map((item) => `- ${item}`));

/** A count, and the first few as code. */
const named = (t: Translate, { count, first }: Some<string>) => ({
  count,
  words: some(
    t,
    first.map((text) => code(text, 40)),
    first.length,
    count,
  ).join(', '),
});

function skippedLines(t: Translate, { language, skipped: { count, first } }: ReadList): string {
  const shown = first.map(({ line, text, problem }) =>
    t('settings.lists.line', { line, problem: describeWordProblem(t, code(text, 40), problem, language) }),
  );
  return lines(t('settings.lists.skipped', { count }), bullets(some(t, shown, shown.length, count)));
}

export function readingEmbeds(t: Translate, read: Read): APIEmbed[] {
  if ('problem' in read) return [];
  const { entries, preview, joined, repeats, known, shortened, skipped, givenAway } = read;
  const shown = entries.first.map(({ word, spelling, meaning }) =>
    present([`**${plain(spelling ?? word)}**`, meaning && plain(meaning, 60)]).join(' · '),
  );
  const above = { count: preview.above, first: preview.top.slice(0, preview.above).slice(-2) };
  const unused = { count: preview.unused.length, first: preview.unused.slice(0, 3) };
  const parts = present([
    bullets(some(t, shown, shown.length, entries.count)),
    lines(
      above.count > 0 && t('lists.left.header', named(t, above)),
      joined.count > 0 && t('lists.left.joined', named(t, joined)),
      preview.odd && t('lists.odd', { word: code(preview.odd, 40) }),
      preview.lone && t('lists.lone', { word: code(preview.lone, 40) }),
      unused.count > 0 && t('lists.left.columns', named(t, unused)),
      repeats.count > 0 && t('lists.left.repeats', named(t, repeats)),
      known.count > 0 && t('lists.left.known', named(t, known)),
      shortened > 0 && t('settings.lists.shortened', { count: shortened, most: MAX_MEANING_LENGTH }),
      skipped.count > 0 && skippedLines(t, read),
    ),
    givenAway.count > 0 && t('lists.givenAway', named(t, givenAway)),
  ]);
  if (parts.length === 0) return [];
  return [
    {
      title: t('lists.asRead'),
      color: COLOURS.neutral,
      description: parts.join('\n\n'),
      footer: { text: t('lists.fixBelow') },
    },
  ];
}

/** Why a reading gave no words, and what to choose. */
export function whyNoWords(t: Translate, fileName: string, read: Read): string {
  const file = code(fileName);
  if ('problem' in read) return lines(t('lists.ask.code-page', { file }), t('lists.saveAsUnicode'));
  const { word } = read.preview;
  if (word === 'competing-answers' || word === 'no-such-column') return t(`lists.ask.${word}`, { file });
  const isOtherScript = read.skipped.first.some(({ problem }) => problem === 'other-script');
  return lines(t('settings.lists.noUsableWord', { file }), isOtherScript && t('lists.otherLanguage'));
}

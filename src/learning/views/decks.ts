// A learner's screens: choosing a language, the end of a sitting, and their progress.
import { type APISelectMenuOption, ButtonStyle } from 'discord.js';
import type { ActionRow, Message } from '../../discord/reply.js';
import { languageName, type Translate } from '../../languages/catalogue.js';
import { LANGUAGES } from '../../languages/language.js';
import type { Homework } from '../../rules/homework.js';
import type { Deck, Question } from '../../rules/learning.js';
import { withArticle } from '../../rules/word.js';
import {
  type Button,
  button,
  COLOURS,
  field,
  figure,
  inRows,
  lines,
  MAX_BUTTON_LENGTH,
  MAX_ENTRY_LENGTH,
  present,
  row,
  select,
} from '../../views/parts.js';
import { bar, clip, plain, relativeTime, whole } from '../../views/text.js';
import type { Played, Progress } from '../progress.js';
import { LEARNING_IDS } from './ids.js';

const MARKS = { good: '✅', hard: '🟡', again: '🔁' } as const;
/** About what a phone shows beside a word. */
const MEANING_LENGTH = 40;
const BAR_LENGTH = 10;

/** As it is written, and so not yet fit for running text. */
export function deckName(t: Translate, { source, name, language }: Deck): string {
  const isNamed = source === 'file' || source === 'list';
  return t(`learn.deck.${isNamed ? 'named' : source}`, { name, language });
}

export const wordLine = ({ word, spelling, article, meaning }: Question): string =>
  present([`**${plain(withArticle(article, spelling ?? word))}**`, meaning && plain(meaning, MEANING_LENGTH)]).join(
    ' · ',
  );

/** A button for each language, but for any that is left out. */
export const languageRows = (
  except: string | null,
  buttonFor: (language: string) => [label: string, customId: string],
) =>
  inRows(
    LANGUAGES.filter((language) => language !== except).map((language) =>
      button(...buttonFor(language), ButtonStyle.Primary),
    ),
    3,
  );

const entry = (value: string, label: string, description?: string | false): APISelectMenuOption => ({
  value,
  label: clip(label, MAX_ENTRY_LENGTH),
  description: description || undefined,
});

/** A select, if it has anything to offer. */
const shelf = (customId: string, placeholder: string, entries: APISelectMenuOption[]): ActionRow | false =>
  entries.length > 0 && select(customId, placeholder, entries);

/** A card can scroll away, or be deleted. */
const homeworkShelf = (t: Translate, homework: readonly Homework[]): ActionRow | false =>
  shelf(
    LEARNING_IDS.homeworkShelf({}),
    t('learn.shelf.homework'),
    homework.map(({ id, name, size, isClosed }) =>
      entry(id, name, isClosed ? t('refusals.homework-closed') : t('units.words', { count: size })),
    ),
  );

/** For someone who has no deck. `homework` is what they can look up in this server. */
export const welcomeMessage = (t: Translate, homework: readonly Homework[], above?: string): Message => ({
  content: above,
  embeds: [
    {
      title: t('learn.welcome.title'),
      color: COLOURS.open,
      description: lines(t('learn.welcome.how'), `-# ${t('learn.welcome.own')}`),
    },
  ],
  components: present([
    ...languageRows(null, (language) => [
      languageName(language, t.language),
      LEARNING_IDS.course({ language, speaks: null }),
    ]),
    homeworkShelf(t, homework),
  ]),
});

/** Each language is named in itself, since the one that this is in is the one that they do not know. */
export const ownLanguageQuestion = (t: Translate, language: string): Message => ({
  content: t('learn.whichIsYours', { language }),
  components: languageRows(language, (speaks) => [
    languageName(speaks, speaks),
    LEARNING_IDS.course({ language, speaks }),
  ]),
});

const sitButton = (label: string, { id: deckId }: Deck, style: Button['style'] = ButtonStyle.Primary): Button =>
  button(clip(label, MAX_BUTTON_LENGTH), LEARNING_IDS.sit({ deckId, ifOver: 'more' }), style);

export const startButton = (t: Translate, deck: Deck): Button => sitButton(t('controls.start'), deck);

function whenToComeBack(t: Translate, { due, nextAt }: Progress): string | null {
  if (due > 0) return t('learn.stillDue', { count: due });
  return nextAt === null ? null : t('learn.comeBack', { when: relativeTime(nextAt) });
}

const streakLine = (t: Translate, { streak }: Progress): string | false =>
  streak > 0 && t('board.share.streak', { count: streak });

const moreButton = (t: Translate, { deck, isMidSitting, due, unmet }: Progress): Button =>
  sitButton(t(isMidSitting ? 'learn.goOn' : due + unmet > 0 ? 'learn.more' : 'learn.ahead'), deck);

export function sittingEndMessage(t: Translate, played: readonly Played[], progress: Progress): Message {
  const { deck, others } = progress;
  const right = played.filter(({ grade }) => grade !== 'again').length;
  const description = lines(
    right > 0 ? t('learn.end.score', { right, total: played.length }) : t('learn.end.allNew'),
    ...played.map(({ card, grade }) => `${MARKS[grade]} ${wordLine(card)}`),
    `\n${lines(whenToComeBack(t, progress), streakLine(t, progress))}`,
  );
  const waiting = others.find(({ due }) => due > 0);
  return {
    embeds: [{ title: t('learn.end.title'), color: COLOURS.won, description }],
    components: present([
      row(moreButton(t, progress), button(t('learn.progress.button'), LEARNING_IDS.progress({ deckId: deck.id }))),
      waiting &&
        row(
          sitButton(
            `${t('learn.due', { count: waiting.due })}: ${deckName(t, waiting.deck)}`,
            waiting.deck,
            ButtonStyle.Secondary,
          ),
        ),
    ]),
  };
}

export function progressMessage(
  t: Translate,
  progress: Progress,
  homework: readonly Homework[],
  above?: string,
): Message {
  const { deck, unmet, learning, known, hardest, others } = progress;
  const taken = [deck, ...others.map((other) => other.deck)].filter(({ source }) => source === 'course');
  const entries = [
    ...others.map(({ deck: other, due }) =>
      entry(other.id, deckName(t, other), due > 0 && t('learn.due', { count: due })),
    ),
    ...LANGUAGES.filter((language) => !taken.some((one) => one.language === language)).map((language) =>
      entry(language, t('learn.deck.course', { language }), t('learn.shelf.notBegun')),
    ),
  ];
  const ask = (how: 'reset' | 'remove'): Button =>
    button(t(`learn.${how}.button`), LEARNING_IDS.askEmpty({ deckId: deck.id, how }));
  const fields = present([
    figure(t('learn.progress.new'), whole(t, unmet)),
    figure(t('learn.progress.learning'), whole(t, learning)),
    figure(t('learn.progress.known'), whole(t, known)),
    hardest.length > 0 && field(t('learn.progress.hardest'), lines(...hardest.map(wordLine))),
  ]);
  const description = lines(
    bar(known / (unmet + learning + known || 1), BAR_LENGTH),
    whenToComeBack(t, progress),
    streakLine(t, progress),
  );
  return {
    content: above,
    embeds: [{ title: plain(deckName(t, deck)), color: COLOURS.open, description, fields }],
    components: present([
      row(moreButton(t, progress), ask('reset'), ask('remove')),
      shelf(LEARNING_IDS.deckShelf({}), t('learn.shelf.decks'), entries),
      homeworkShelf(t, homework),
    ]),
  };
}

export const confirmEmptying = (t: Translate, deck: Deck, how: 'reset' | 'remove'): Message => ({
  content: t(`learn.${how}.ask`, { deck: `**${plain(deckName(t, deck))}**` }),
  components: [
    row(
      button(t(`learn.${how}.yes`), LEARNING_IDS.empty({ deckId: deck.id, how }), ButtonStyle.Danger),
      button(t('learn.leave'), LEARNING_IDS.empty({ deckId: deck.id, how: 'keep' })),
    ),
  ],
});

export const keptMessage = (t: Translate, deck: Deck, count: number): Message => ({
  content: t('learn.kept', { count }),
  components: [row(startButton(t, deck))],
});

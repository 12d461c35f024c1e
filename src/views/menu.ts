// The one menu from which every game starts.
import { ButtonStyle } from 'discord.js';
import type { ActionRow, Message } from '../discord/reply.js';
import { languageName, type Translate } from '../languages/catalogue.js';
import { LANGUAGES } from '../languages/language.js';
import { manifest } from '../manifest.js';
import { type GameName, LONE_GAMES, MAIN_GAMES, MATCH_WORDS, type MenuChoice, OTHER_GAMES } from '../rules/menu.js';
import { ANY, type CategoryGroup } from '../rules/word.js';
import { categoryName } from '../words/categories.js';
import { IDS } from './ids.js';
import {
  type Button,
  button,
  COLOURS,
  inRows,
  lines,
  MAX_ENTRIES,
  MAX_ENTRY_LENGTH,
  present,
  row,
  select,
} from './parts.js';
import { type Links, linksLine } from './privacy.js';
import { clip } from './text.js';

/** As many buttons of a word each as fit across a phone. */
const ROW_LENGTH = 3;
/** A topic's name travels in the custom id of each start button. */
const MAX_TOPIC_LENGTH = 75;

/** What the menu has to offer a person where they are. */
export interface Menu extends MenuChoice {
  readonly groups: readonly CategoryGroup[];
  /** Whether anyone else is in the chat. */
  readonly isShared: boolean;
}

const startButton = (t: Translate, game: GameName, { topic, language }: MenuChoice): Button =>
  button(t(`menu.game.${game}.name`), IDS.start({ game, language, topic: topic ?? '' }), ButtonStyle.Primary);

/** Given the id of a game that shows a drawn word, the menu also offers Report word. */
export const moreButton = (t: Translate, reportableId: string | null = null): Button =>
  button(t('controls.more'), reportableId ? IDS.moreAfter({ sessionId: reportableId }) : IDS.more({}));

export const learnButton = (t: Translate): Button => button(t('menu.learn'), IDS.learn({}), ButtonStyle.Primary);

export const backButton = (t: Translate): Button => button(t('menu.back'), IDS.screen({ screen: 'main' }));

const playable = <Game extends GameName>(games: readonly Game[], { isShared }: Menu): Game[] =>
  games.filter((game) => isShared || LONE_GAMES.includes(game));

const groupName = (t: Translate, { group }: CategoryGroup): string => t(`menu.group.${group}`);

/** Those that fit a select. Only WORDS_FILE can have more categories than that, or longer names. */
const topicsIn = ({ choices }: CategoryGroup) =>
  choices.filter(({ name }) => name.length <= MAX_TOPIC_LENGTH).slice(0, MAX_ENTRIES);

function groupSelect(t: Translate, { groups, topic }: Menu): ActionRow | false {
  const entries = groups
    .filter((group) => topicsIn(group).length > 0)
    .map((group) => ({
      value: group.group,
      label: groupName(t, group),
      description: clip(
        topicsIn(group)
          .map(({ name }) => categoryName(t, name))
          .join(', '),
        MAX_ENTRY_LENGTH,
      ),
    }));
  const placeholder = topic ? t('menu.topic.chosen', { topic: categoryName(t, topic) }) : t('menu.topic.choose');
  const none = topic && { value: ANY, label: t('menu.topic.none') };
  return entries.length > 0 && select(IDS.group({}), placeholder, present([none, ...entries]));
}

function languageSelect(t: Translate, { language }: Menu): ActionRow {
  const entries = LANGUAGES.map((value) => ({ value, label: languageName(value, value) }));
  const placeholder = language ? t('menu.language.chosen', { language }) : t('menu.language.choose');
  const none = language && { value: ANY, label: t('menu.language.none') };
  return select(IDS.language({}), placeholder, present([none, ...entries]));
}

/** At most four rows, which work for anyone who taps them. */
export function menuRows(t: Translate, menu: Menu): ActionRow[] {
  const starts = playable(MAIN_GAMES, menu).map((game) => startButton(t, game, menu));
  const others = button(t('menu.others'), IDS.screen({ screen: 'games' }));
  return present([...inRows([...starts, others], ROW_LENGTH), groupSelect(t, menu), languageSelect(t, menu)]);
}

const installLine = (t: Translate, { inviteUrl, accountUrl }: Links): string =>
  present([
    inviteUrl && t('menu.addToServer', { url: `<${inviteUrl}>` }),
    accountUrl && t('menu.addToAccount', { url: `<${accountUrl}>` }),
  ]).join(' · ');

export const howToPlay = (t: Translate, strikes: number): string =>
  `${t('menu.howTo')} ${t('board.strikesLose', { count: strikes })}`;

/** `beside` is a button for the game whose ending opened the menu. */
export function menuMessage(t: Translate, menu: Menu, strikes: number, links: Links, beside?: Button): Message {
  const smallPrint = present([
    (menu.topic ?? menu.language) && t('menu.notDaily'),
    installLine(t, links),
    linksLine(t, links),
  ]).map((line) => `-# ${line}`);
  const description = lines(howToPlay(t, strikes), ...smallPrint);
  return {
    embeds: [{ title: t('menu.title'), color: COLOURS.open, description, footer: { text: `v${manifest.version}` } }],
    components: [
      ...menuRows(t, menu),
      row(...present([learnButton(t), button(t('menu.rules'), IDS.help({})), beside])),
    ],
  };
}

export function otherGamesMessage(t: Translate, menu: Menu): Message {
  const games = playable(OTHER_GAMES, menu);
  const about = games.map(
    (game) => `**${t(`menu.game.${game}.name`)}** · ${t(`menu.game.${game}.about`, { words: MATCH_WORDS })}`,
  );
  const starts = games.map((game) => startButton(t, game, menu));
  return {
    embeds: [{ title: t('menu.others'), color: COLOURS.open, description: lines(...about) }],
    components: inRows([...starts, backButton(t)], 2),
  };
}

/** A topic names its language if that is not the `expected` one. */
export function topicsMessage(t: Translate, group: CategoryGroup, expected: string): Message {
  const entries = topicsIn(group)
    .map(({ name, language }) => ({
      value: name,
      label: categoryName(t, name),
      description: language === expected ? undefined : t('menu.topic.onlyIn', { language }),
    }))
    .sort((a, b) => a.label.localeCompare(b.label, t.language));
  return {
    embeds: [{ title: groupName(t, group), color: COLOURS.open, description: t('menu.topic.about') }],
    components: [select(IDS.topic({}), t('menu.topic.choose'), entries), row(backButton(t))],
  };
}

// The private notes of play.
import { ButtonStyle, messageLink } from 'discord.js';
import type { Message } from '../discord/reply.js';
import type { Apologies } from '../discord/router.js';
import type { Translate } from '../languages/catalogue.js';
import { MAX_WORD_LENGTH, unquoted } from '../rules/alphabet.js';
import { MAX_PHRASE_LENGTH } from '../rules/digits.js';
import type { Remark } from '../rules/draw.js';
import { modeOf } from '../rules/modes.js';
import { isServer } from '../rules/place.js';
import type { Refusal } from '../rules/refusal.js';
import { factsOf, guessersOf, type Round } from '../rules/round.js';
import { LEAST_RANKED_POOL } from '../rules/scoring.js';
import type { Filter } from '../rules/word.js';
import { categoryName } from '../words/categories.js';
import { describeWordProblem } from '../words/word-file.js';
import { IDS } from './ids.js';
import { button, lines, MAX_BUTTON_LENGTH, row, spell } from './parts.js';
import { project } from './projection.js';
import { clip, code, relativeTime } from './text.js';

/** What a custom id has room for beside a round's id. No word is as long. */
const MAX_CARRIED_LENGTH = 45;
/** Discord allows five buttons in a row. */
const MOST_BOARDS = 5;
const MOST_NAMED_CATEGORIES = 20;

export function explain(t: Translate, refusal: Refusal): string {
  switch (refusal.refused) {
    case 'strike-share':
    case 'turn':
    case 'not-idle':
    case 'everyones-word':
    case 'last-call':
    case 'host-goes-on':
    case 'next-word-soon':
    case 'not-begun':
      return t(`refusals.${refusal.refused}`, { when: relativeTime(refusal.until) });
    case 'too-few':
    case 'full':
      return t(`refusals.${refusal.refused}`, { players: refusal.players });
    case 'sat-out':
      return t('refusals.sat-out', { placing: refusal.placing, entrants: refusal.entrants });
    case 'over':
      if (refusal.status === 'cancelled') return t('board.byAnyone.cancelled');
      return t(refusal.status === 'expired' ? 'refusals.expired' : 'refusals.over');
    case 'repeat':
      return t('refusals.repeat', { guess: refusal.guess.toUpperCase() });
    case 'wrong-length':
      return t(`refusals.wrong-length.${refusal.keys}`, { count: refusal.wanted, given: refusal.given });
    case 'not-a-letter':
    case 'other-alphabet': {
      const { language, letters } = refusal.alphabet;
      const [first, last] = [letters.slice(0, 1).toUpperCase(), letters.slice(-1).toUpperCase()];
      return t(`refusals.${refusal.refused}`, { language, first, last });
    }
    case 'unusable-word': {
      const problem = describeWordProblem(t, t('refusals.yourSecret'), refusal.problem, refusal.language);
      if (refusal.problem === 'other-script') return t('refusals.other-language', { problem });
      return t('refusals.unusable-word', { problem, most: MAX_WORD_LENGTH });
    }
    case 'unlistable-word':
      return `${describeWordProblem(t, code(refusal.typed), refusal.problem, refusal.language)}.`;
    case 'list-name':
      return t('settings.lists.badName', { most: refusal.most });
    case 'feedback-today':
    case 'feedback-waiting':
    case 'feedback-full':
    case 'many-corrections':
    case 'many-decks':
    case 'much-homework':
    case 'past-the-end':
      return t(`refusals.${refusal.refused}`, { most: refusal.most });
    case 'deck-too-big':
    case 'decks-full':
    case 'long-homework':
      return t(`refusals.${refusal.refused}`, { found: refusal.found, most: refusal.most });
    case 'long-phrase':
      return t('refusals.long-phrase', { length: refusal.length, most: MAX_PHRASE_LENGTH });
    case 'no-words':
      return noWords(t, refusal.filter, refusal.categories);
    case 'other-channel':
      return t('refusals.other-channel', { channels: refusal.channelIds.map((id) => `<#${id}>`) });
    case 'needs-role':
      return t('refusals.needs-role', { role: `<@&${refusal.roleId}>` });
    default:
      return t(`refusals.${refusal.refused}`);
  }
}

function noWords(t: Translate, filter: Filter, categories: readonly string[]): string {
  const category = code(categoryName(t, filter.category ?? ''), 50);
  if (filter.category && !categories.includes(filter.category)) {
    if (categories.length > MOST_NAMED_CATEGORIES) return t('refusals.no-words.seeMenu', { category });
    const known = categories.map((name) => code(categoryName(t, name), 32));
    return t(known.length > 0 ? 'refusals.no-words.category' : 'refusals.no-words.categories', { category, known });
  }
  const why = `${filter.difficulty ? 'difficulty' : 'blocked'}${filter.category ? 'In' : ''}` as const;
  return t(`refusals.no-words.${why}`, { category, difficulty: t(`words.difficulty.${filter.difficulty ?? 'any'}`) });
}

function remarkText(t: Translate, remark: Remark): string {
  switch (remark.remark) {
    case 'fewWords':
      return t('notes.fewWords', { count: remark.count, least: LEAST_RANKED_POOL });
    case 'widened':
      return t(`words.widened.${remark.difficulty}`);
    case 'themeLanguage':
      return t('words.themeLanguage', { language: remark.language });
  }
}

export const remarksText = (t: Translate, remarks: readonly Remark[] = []): string =>
  lines(...remarks.map((remark) => remarkText(t, remark)));

/** Names the options that had no effect, if there are any. */
export function ignoredOptions(
  t: Translate,
  why: 'running' | 'supplied',
  names: readonly string[],
): Message | undefined {
  if (names.length === 0) return undefined;
  return { content: t(`notes.ignored.${why}`, { count: names.length, names: names.map((name) => code(name)) }) };
}

export function confirmGiveUp(t: Translate, round: Round, userId: string, boardId: string): Message {
  const alone = !modeOf(round).takesVotes && guessersOf(round).every((id) => id === userId);
  const asLoss = alone ? 'notes.confirmGiveUpAlone' : 'notes.confirmGiveUp';
  const confirm = button(t('controls.surrender'), IDS.surrender({ roundId: round.id, boardId }), ButtonStyle.Danger);
  return {
    content: t(factsOf(round).ranked ? asLoss : 'notes.confirmGiveUpUnranked'),
    components: [row(confirm, button(t('controls.resume'), IDS.resume({})))],
  };
}

/** Asks which round a typed guess is meant for. */
export function whichBoard(t: Translate, open: readonly Round[], typed: string): Message {
  const [rounds, guess] = [open.slice(-MOST_BOARDS), clip(unquoted(typed), MAX_CARRIED_LENGTH)];
  const label = (round: Round): string => {
    if (modeOf(round).slot === 'channel') return t('notes.channelBoard');
    const title = t(`modes.${round.mode}.title`);
    const hasTwin = rounds.some((other) => other !== round && other.mode === round.mode);
    if (!hasTwin) return title;
    const detail = round.source === 'day' ? t('units.date', { day: round.day }) : spell(project(round).mask, '_');
    return clip(`${title} · ${detail}`, MAX_BUTTON_LENGTH);
  };
  const choices = rounds.map((round) => button(label(round), IDS.aim({ roundId: round.id, typed: guess })));
  return {
    content: t('notes.whichBoard', { count: rounds.length, guess: code(guess) }),
    components: [row(...choices)],
  };
}

const linkTo = ({ placeId, channelId }: Pick<Round, 'placeId' | 'channelId'>, id: string): string =>
  isServer(placeId) ? messageLink(channelId, id, placeId) : messageLink(channelId, id);

export function notWiped(t: Translate, { placeId, channelId }: Round, messageIds: readonly string[]): Message {
  const links = messageIds.slice(-10).map((id) => linkTo({ placeId, channelId }, id));
  return { content: t('notes.notWiped', { count: messageIds.length, links }) };
}

export const apologies = (t: Translate, isStoreAway: (error: unknown) => boolean): Apologies => ({
  unknown: t('notes.apology.unknown'),
  stopping: t('notes.apology.stopping'),
  undelivered: t('notes.apology.undelivered'),
  unseen: t('notes.apology.unseen'),
  tooFast: (until) => t('notes.apology.tooFast', { when: relativeTime(until) }),
  failed: (error) => t(isStoreAway(error) ? 'notes.apology.storeAway' : 'notes.apology.failed'),
});

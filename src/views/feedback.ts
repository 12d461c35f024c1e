// Suggested and reported words: the forms, and the card on which a manager decides.
import { ButtonStyle, TextInputStyle } from 'discord.js';
import type { Form, Message } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import { listOf, type Matter, MAX_COMMENT_LENGTH, type Verdict } from '../rules/feedback.js';
import { MAX_MEANING_LENGTH } from '../words/word-file.js';
import { MAX_TYPED_WORD, textInput } from './forms.js';
import { IDS } from './ids.js';
import { wordOf, type Written } from './list-words.js';
import { type Button, button, COLOURS, lines, present, row } from './parts.js';
import { MEANING_LENGTH } from './projection.js';
import type { PanelPart } from './settings-panel.js';
import { code, nameOf, plain, some } from './text.js';

export const MEANING_INPUT = 'meaning';
const MOST_SENDERS = 3;

export const reportButton = (t: Translate, sessionId: string): Button =>
  button(t('feedback.button.report'), IDS.flag({ sessionId }));

export function reportForm(t: Translate, sessionId: string): Form {
  const comment = { style: TextInputStyle.Paragraph, max_length: MAX_COMMENT_LENGTH };
  return {
    custom_id: IDS.flagged({ sessionId }),
    title: t('forms.report.title'),
    components: [textInput(t('forms.report.label'), t('forms.report.about'), comment)],
  };
}

export const correctionForm = (t: Translate, feedbackId: string, { word, spelling, meaning }: Written): Form => ({
  custom_id: IDS.corrected({ feedbackId }),
  title: t('forms.correct.title'),
  components: [
    textInput(t('forms.correct.word.label'), undefined, { max_length: MAX_TYPED_WORD, value: spelling ?? word }),
    textInput(t('forms.correct.meaning.label'), undefined, {
      custom_id: MEANING_INPUT,
      style: TextInputStyle.Paragraph,
      max_length: MAX_MEANING_LENGTH,
      required: false,
      value: meaning ?? undefined,
    }),
  ],
});

export const waitingPart = (t: Translate, count: number): PanelPart =>
  count > 0
    ? {
        text: t('feedback.waiting', { count }),
        buttons: [button(t('feedback.button.review'), IDS.queue({}), ButtonStyle.Primary)],
      }
    : { text: null };

/** One matter, with what its list holds now. */
export interface Card {
  readonly matter: Matter;
  readonly position: number;
  readonly total: number;
  readonly names: ReadonlyMap<string, string>;
  readonly listExists: boolean;
  readonly listed: Written | null;
}

export const sendersShown = (matter: Matter): string[] => matter.slice(0, MOST_SENDERS).map(({ userId }) => userId);

/** A report on a list's word that has since left the list can only be blocked or dismissed. */
const isGone = ({ matter: [first], listed }: Card): boolean =>
  first.kind === 'report' && first.source === 'list' && !listed;

/** A report shows its word as the list has it now, and a suggestion as it was sent. */
export const entryOn = ({ matter: [first], listed }: Pick<Card, 'matter' | 'listed'>): Written =>
  (first.kind === 'report' && listed) || first;

function standing(t: Translate, card: Card): string {
  const { matter, listExists, listed } = card;
  const name = listOf(matter[0]);
  if (!name) return t('feedback.card.shared');
  const list = code(name);
  if (matter[0].kind === 'report') return t(isGone(card) ? 'feedback.card.gone' : 'feedback.card.from', { list });
  if (!listed) return t(listExists ? 'feedback.card.for' : 'feedback.card.starts', { list });
  return lines(t('feedback.card.already', { list }), listed.meaning && `> ${plain(listed.meaning, MEANING_LENGTH)}`);
}

function cardButtons(t: Translate, card: Card): Message['components'] {
  const [{ id: feedbackId, kind }] = card.matter;
  const decide = (verdict: Verdict, style?: Button['style']): Button =>
    button(t(`feedback.button.${verdict}`), IDS.verdict({ feedbackId, verdict }), style);
  const changes = present([
    kind === 'suggestion' && decide('added', ButtonStyle.Success),
    !isGone(card) && button(t('feedback.button.correct'), IDS.correct({ feedbackId }), ButtonStyle.Primary),
    kind === 'report' && card.listed && decide('removed'),
    decide('blocked', ButtonStyle.Danger),
  ]);
  const skip = card.total > 1 && button(t('feedback.button.skip'), IDS.skip({ feedbackId }));
  return [row(...changes), row(...present([decide('dismissed'), skip]))];
}

/** `done` says what the manager's last tap did. */
export function queueMessage(t: Translate, card: Card | null, withheld: number, done?: string): Message {
  const later = withheld > 0 && t('feedback.withheld', { count: withheld });
  if (!card) return { content: lines(done, later || t('feedback.none')) };
  const { matter, names, position, total } = card;
  const entry = entryOn(card);
  const senders = matter.slice(0, MOST_SENDERS).map(({ userId, comment }) => {
    const who = nameOf(userId, names);
    return comment ? `**${who}:** ${plain(comment, MAX_COMMENT_LENGTH)}` : t('feedback.card.sender', { who });
  });
  const description = lines(
    `### ${wordOf(entry)}`,
    // A suggestion's is shown in full, since Add stores all of it.
    entry.meaning && plain(entry.meaning, matter[0].kind === 'suggestion' ? MAX_MEANING_LENGTH : MEANING_LENGTH),
    `\n${standing(t, card)}`,
  );
  const said = some(t, senders, MOST_SENDERS, matter.length).join('\n');
  const title = t(`feedback.card.${matter[0].kind}`, { position, total });
  return {
    content: lines(done, later),
    embeds: [{ title, color: COLOURS.neutral, description: `${description}\n${said}` }],
    components: cardButtons(t, card),
  };
}

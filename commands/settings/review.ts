// A manager goes through the words that members have suggested or reported, one at a time.
import { type Message, note, openForm, type Reply, update } from '../../src/discord/reply.js';
import { correctReported, queueFor, settle } from '../../src/play/feedback-queue.js';
import { listedEntry, putWord, takeWordOut, type TypedEntry } from '../../src/play/list-words.js';
import { findList } from '../../src/play/word-lists.js';
import { type Feedback, listOf, type Matter, type Outcome, type Verdict } from '../../src/rules/feedback.js';
import { isRefusal, type Refusal } from '../../src/rules/refusal.js';
import {
  correctionForm,
  entryOn,
  MEANING_INPUT,
  queueMessage,
  sendersShown,
  waitingPart,
} from '../../src/views/feedback.js';
import { TEXT_INPUT } from '../../src/views/forms.js';
import { IDS } from '../../src/views/ids.js';
import { wordOf, wordPut, wordTakenOut } from '../../src/views/list-words.js';
import { explain } from '../../src/views/notes.js';
import { lines } from '../../src/views/parts.js';
import { code } from '../../src/views/text.js';
import { describeLimit } from '../../src/views/word-lists.js';
import { MAX_MEANING_LENGTH } from '../../src/words/word-file.js';
import { type Context, control, refuse } from '../context.js';
import { inTimeForForm } from '../controls/forms.js';
import { blockWord } from './block.js';
import { managersControl, type Section, type Subcommand } from './subcommand.js';

/** What came of a decision, in words for the manager. */
type Result = { readonly done: string } | { readonly failed: string };

async function queueOf({ app, actor }: Context) {
  const openDeals = (await app.store.stages.openWords(actor.placeId)).map(({ id }) => id);
  return queueFor(app, actor, openDeals);
}

async function findMatter(context: Context, feedbackId: string): Promise<Matter | undefined> {
  return (await queueOf(context)).matters.find((matter) => matter.some(({ id }) => id === feedbackId));
}

/** The list may have been started since under a name with other accents, and Add would then put the word there. */
async function listNow({ app }: Context, feedback: Feedback) {
  const name = listOf(feedback);
  const list = name ? await findList(app, feedback.placeId, name) : null;
  const listed = list && (await listedEntry(app, feedback.placeId, list.name, feedback.word));
  return { listExists: list !== null, listed };
}

/** Shows the matter that follows this one, and after the last the first again. */
async function showNext(context: Context, afterId: string | null, done?: string): Promise<Message> {
  const { app, actor, t } = context;
  const { matters, withheld } = await queueOf(context);
  const matter = matters.find(([{ id }]) => id > (afterId ?? '')) ?? matters[0];
  const card = matter && {
    matter,
    position: matters.indexOf(matter) + 1,
    total: matters.length,
    names: await app.store.members.names(actor.placeId, sendersShown(matter)),
    ...(await listNow(context, matter[0])),
  };
  return queueMessage(t, card ?? null, withheld, done);
}

/** A matter whose decision fails stays on the screen, and in the queue. */
function decide(context: Context, id: string, outcome: Outcome, act: (first: Feedback) => Promise<Result>) {
  const { app, actor, t } = context;
  return app.locks.hold('feedback', actor.placeId, async (): Promise<Reply> => {
    const matter = await findMatter(context, id);
    const result = matter ? await act(matter[0]) : { done: t('feedback.settled') };
    if ('failed' in result) return note(result.failed);
    if (matter) await settle(app, matter, outcome);
    return update(await showNext(context, id, result.done));
  });
}

const failure = ({ t }: Context, refusal: Refusal): Result => ({ failed: explain(t, refusal) });

/** Adds a suggestion, or corrects what was reported. */
async function store(context: Context, feedback: Feedback, typed: TypedEntry): Promise<Result> {
  const { app, actor, t } = context;
  const stored = await (feedback.kind === 'suggestion'
    ? putWord(app, actor, listOf(feedback) ?? '', { ...typed, language: feedback.language })
    : correctReported(app, actor, feedback, typed));
  if (isRefusal(stored)) return failure(context, stored);
  if ('limit' in stored) return { failed: describeLimit(t, stored) };
  return { done: 'list' in stored ? wordPut(t, stored) : t('feedback.corrected', { word: wordOf(stored.entry) }) };
}

async function apply(context: Context, verdict: Verdict, feedback: Feedback): Promise<Result> {
  const { app, actor, t } = context;
  const { word, spelling, meaning } = feedback;
  switch (verdict) {
    case 'added':
      return store(context, feedback, { word: spelling ?? word, meaning: meaning ?? '' });
    case 'removed': {
      const list = listOf(feedback) ?? '';
      const removed = await takeWordOut(app, actor.placeId, list, word);
      return isRefusal(removed) ? failure(context, removed) : { done: wordTakenOut(t, list, removed) };
    }
    case 'blocked':
      return blockWord(context, word);
    case 'dismissed':
      return { done: t('feedback.dismissed', { word: wordOf(feedback) }) };
  }
}

export const review: Subcommand = {
  name: 'review',
  define: (t) => ({ description: t('commands.settings.review.about') }),
  run: async (_options, context) => note(await showNext(context, null)),
};

export const reviewSection: Section = {
  show: async ({ app, actor, t }) => waitingPart(t, await app.store.feedback.countWaiting(actor.placeId)),
  controls: [control(IDS.queue, async (_interaction, _none, context) => note(await showNext(context, null)))],
};

export const reviewControls = [
  managersControl(IDS.skip, async (_interaction, { feedbackId }, context) =>
    update(await showNext(context, feedbackId)),
  ),

  managersControl(IDS.verdict, (_interaction, { feedbackId, verdict }, context) =>
    decide(context, feedbackId, verdict, (feedback) => apply(context, verdict, feedback)),
  ),

  managersControl(IDS.correct, async (_interaction, { feedbackId }, context) => {
    const { t } = context;
    const open = async (): Promise<Reply> => {
      const matter = await findMatter(context, feedbackId);
      if (!matter) return update(await showNext(context, feedbackId, t('feedback.settled')));
      const { listed } = await listNow(context, matter[0]);
      return openForm(correctionForm(t, feedbackId, entryOn({ matter, listed })));
    };
    return (await inTimeForForm(open())) ?? note(t('feedback.tapAgain'));
  }),

  managersControl(IDS.corrected, (interaction, { feedbackId }, context) => {
    if (!interaction.isModalSubmit()) return refuse(context, { refused: 'gone' });
    const { fields } = interaction;
    const typed = { word: fields.getTextInputValue(TEXT_INPUT), meaning: fields.getTextInputValue(MEANING_INPUT) };
    return decide(context, feedbackId, 'corrected', async (feedback) => {
      const result = await store(context, feedback, typed);
      // The form has closed, so what they wrote comes back for them to copy.
      const written = typed.meaning && code(typed.meaning, MAX_MEANING_LENGTH);
      return 'failed' in result ? { failed: lines(result.failed, written) } : result;
    });
  }),
];

// The controls of /learn, and the replies that it shares with them.
import { postDisplay } from '../../src/boards/display.js';
import { boardOf } from '../../src/boards/posting.js';
import { missedStages } from '../../src/contests/practice.js';
import { CONTEST_IDS } from '../../src/contests/views/ids.js';
import type { CustomId } from '../../src/discord/custom-id.js';
import type { ControlInteraction } from '../../src/discord/handlers.js';
import { type Message, note, type Reply, update } from '../../src/discord/reply.js';
import { asLanguage, sentencesIn } from '../../src/languages/language.js';
import { readAgain, type Reading, type Rereading } from '../../src/learning/deck-files.js';
import { keepMissed, ownDeck, removeDeck, resetDeck, takeCourse } from '../../src/learning/decks.js';
import type { Student } from '../../src/learning/lessons.js';
import { playedIn, progressWith } from '../../src/learning/progress.js';
import { continueDeck, deckToResume, type IfOver } from '../../src/learning/sittings.js';
import { readingMessage } from '../../src/learning/views/deck-file.js';
import {
  confirmEmptying,
  keptMessage,
  ownLanguageQuestion,
  progressMessage,
  sittingEndMessage,
  welcomeMessage,
} from '../../src/learning/views/decks.js';
import { LEARNING_IDS } from '../../src/learning/views/ids.js';
import { hasMenus } from '../../src/play/list-uploads.js';
import { channelGate } from '../../src/play/moderation.js';
import type { Deck } from '../../src/rules/learning.js';
import { isRefusal } from '../../src/rules/refusal.js';
import type { Round } from '../../src/rules/round.js';
import { IDS } from '../../src/views/ids.js';
import { MAX_ENTRIES } from '../../src/views/parts.js';
import { code } from '../../src/views/text.js';
import { explainFile } from '../../src/words/reader/refusal.js';
import { chosenIn, type Context, control, inFileQueue, readerFor, refuse } from '../context.js';

/** Its sentences are in the language that the student speaks. */
export interface StudentContext extends Context {
  readonly actor: Student;
}

/** A `chosen` language is remembered. Otherwise it is the one that they chose before, or that of their Discord. */
export async function asStudent(context: Context, chosen: string | null = null): Promise<StudentContext> {
  const { app, actor, t } = context;
  if (chosen) await app.store.decks.changeLearner(actor.id, { speaks: chosen });
  const speaks = chosen ?? (await app.store.decks.learner(actor.id)).speaks ?? t.language;
  return { ...context, actor: { ...actor, speaks }, t: sentencesIn(speaks) };
}

export const studentControl = <Values>(
  id: CustomId<Values>,
  handle: (interaction: ControlInteraction, values: Values, context: StudentContext) => Reply | Promise<Reply>,
) => control(id, async (interaction, values, context) => handle(interaction, values, await asStudent(context)));

export async function postLesson({ app }: Context, round: Round, aside?: Message): Promise<Reply> {
  const board = boardOf(app, round);
  return postDisplay(app, board, await board.draw(), aside);
}

/** Of this deck, or else of the one that they used last. Someone with none is welcomed. */
export async function progressScreen(context: StudentContext, deck?: Deck | null, above?: string): Promise<Message> {
  const { app, actor, t } = context;
  const shown = deck ?? (await app.store.decks.of(actor.id))[0];
  const homework = await app.store.homework.shownTo(actor, MAX_ENTRIES);
  return shown
    ? progressMessage(t, await progressWith(app, actor, shown), homework, above)
    : welcomeMessage(t, homework, above);
}

/** Answers with the deck's next board, or with why it has none. `aside` follows either. */
export async function sit(context: StudentContext, deckId: string, ifOver: IfOver, aside?: Message): Promise<Reply> {
  const { app, actor, t } = context;
  const next = (await channelGate(app, actor)) ?? (await continueDeck(app, actor, deckId, ifOver));
  if (isRefusal(next)) return refuse(context, next);
  if ('round' in next) return postLesson(context, next.round, aside);
  if ('needsOwnLanguage' in next) return note(ownLanguageQuestion(t, next.needsOwnLanguage.language));
  const deck = next.resting;
  const played = ifOver === 'stop' ? await playedIn(app, deck) : [];
  const message =
    played.length > 0
      ? sittingEndMessage(t, played, await progressWith(app, actor, deck))
      : await progressScreen(context, deck, ifOver === 'stop' ? undefined : t('learn.caughtUp'));
  return { kind: 'post', private: true, message, note: aside };
}

export async function startCourse(context: StudentContext, language: string): Promise<Reply> {
  const { app, actor, t } = context;
  if (language === actor.speaks) return note(ownLanguageQuestion(t, language));
  const deck = await takeCourse(app, actor, language);
  return isRefusal(deck) ? refuse(context, deck) : sit(context, deck.id, 'begin');
}

/** Goes on where they were. */
export async function resume(context: StudentContext): Promise<Reply> {
  const deck = await deckToResume(context.app, context.actor);
  return deck ? sit(context, deck.id, 'begin') : note(await progressScreen(context));
}

/** A refusal is a note of its own, which leaves any menus as they were. */
export function showReading({ t }: Context, reading: Reading | 'too-heavy', show: typeof update): Reply {
  if (reading === 'too-heavy') return note(t('files.too-heavy'));
  const { upload, read } = reading;
  return 'problem' in read && !hasMenus(read)
    ? note(explainFile(t, code(upload.fileName), read))
    : show(readingMessage(t, reading));
}

const reread = (context: StudentContext, uploadId: string, how: Rereading) =>
  inFileQueue(context, async (queue) => {
    const { app, actor, t } = context;
    const reading = await readAgain(app, actor, uploadId, how, await readerFor(context, queue));
    return reading ? showReading(context, reading, update) : update({ content: t('learn.file.lapsed') });
  });

/** For a control that names one of the person's decks. */
const deckControl = <Values extends { deckId: string }>(
  id: CustomId<Values>,
  handle: (deck: Deck, values: Values, context: StudentContext) => Reply | Promise<Reply>,
) =>
  studentControl(id, async (_interaction, values, context) => {
    const deck = await ownDeck(context.app, context.actor, values.deckId);
    return deck ? handle(deck, values, context) : refuse(context, { refused: 'deck-gone' });
  });

export const learningControls = [
  studentControl(IDS.learn, (_interaction, _none, context) => resume(context)),
  studentControl(IDS.decks, async (_interaction, _none, context) => note(await progressScreen(context))),
  studentControl(LEARNING_IDS.sit, (_interaction, { deckId, ifOver }, context) => sit(context, deckId, ifOver)),

  studentControl(LEARNING_IDS.reading, (_interaction, { uploadId }, context) => reread(context, uploadId, {})),
  studentControl(LEARNING_IDS.reread, (interaction, { uploadId }, context) =>
    reread(context, uploadId, { choice: chosenIn(interaction) ?? '' }),
  ),
  studentControl(LEARNING_IDS.fileLanguage, (interaction, { uploadId }, context) =>
    reread(context, uploadId, { language: asLanguage(chosenIn(interaction) ?? '') }),
  ),

  control(LEARNING_IDS.course, async (_interaction, { language, speaks }, context) =>
    startCourse(await asStudent(context, speaks), language),
  ),

  studentControl(LEARNING_IDS.deckShelf, async (interaction, _none, context) => {
    const chosen = chosenIn(interaction) ?? '';
    const language = asLanguage(chosen);
    if (language) return startCourse(context, language);
    return update(await progressScreen(context, await ownDeck(context.app, context.actor, chosen)));
  }),

  deckControl(LEARNING_IDS.progress, async (deck, _values, context) => note(await progressScreen(context, deck))),
  deckControl(LEARNING_IDS.askEmpty, (deck, { how }, { t }) => update(confirmEmptying(t, deck, how))),

  deckControl(LEARNING_IDS.empty, async (deck, { how }, context) => {
    const { app, actor, t } = context;
    if (how !== 'keep') await (how === 'reset' ? resetDeck : removeDeck)(app, deck);
    const done = how === 'keep' ? undefined : t(`learn.${how}.done`);
    return update(await progressScreen(context, await ownDeck(app, actor, deck.id), done));
  }),

  studentControl(CONTEST_IDS.keep, async (_interaction, { contestId }, context) => {
    const { app, actor, t } = context;
    const missed = await missedStages(app, actor, contestId);
    if (isRefusal(missed)) return refuse(context, missed);
    const language = missed[0]?.alphabet.language;
    if (!language) return refuse(context, { refused: 'nothing-missed' });
    const words = missed.map(({ secret, spelling, facts }) => ({ word: secret, spelling, meaning: facts.meaning }));
    const kept = await keepMissed(app, actor, language, words);
    return isRefusal(kept) ? refuse(context, kept) : note(keptMessage(t, kept.deck, kept.count));
  }),
];

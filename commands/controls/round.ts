// The controls of a running round.
import { addressOf, postDisplay, syncMessages } from '../../src/boards/display.js';
import { boardOf } from '../../src/boards/posting.js';
import { cancelStage } from '../../src/contests/stages.js';
import { openForm, type Reply, update } from '../../src/discord/reply.js';
import { sentencesIn } from '../../src/languages/language.js';
import { guess } from '../../src/play/guess.js';
import {
  cancelOrHide,
  hint as takeHint,
  type RoundChange,
  roundAt,
  surrender as giveUpRound,
} from '../../src/play/rounds.js';
import { guessAtChosen } from '../../src/play/typed-guess.js';
import { isRevealed } from '../../src/rules/deal.js';
import { giveUp } from '../../src/rules/endings.js';
import type { HintStep } from '../../src/rules/hints.js';
import { spacedLike } from '../../src/rules/listed.js';
import { modeOf } from '../../src/rules/modes.js';
import { isRefusal } from '../../src/rules/refusal.js';
import { written } from '../../src/rules/round.js';
import { PAUSE_ENTRY } from '../../src/hosting/views/autoplay.js';
import { solveForm, TEXT_INPUT } from '../../src/views/forms.js';
import { confirmGiveUp } from '../../src/views/notes.js';
import { plain } from '../../src/views/text.js';
import { IDS } from '../../src/views/ids.js';
import { aboutRound, chosenIn, type Context, control, type Handler, refuse } from '../context.js';
import { pauseAutoplay, resumeAutoplay } from './autoplay.js';
import { refusalNote } from './refusals.js';
import { answerOnBoard, answerOnCard, redraw, showVoteSoon } from './replies.js';

/** Answers a guess that was not made on a board with a new one. */
export async function postChange(given: Context, change: RoundChange | null): Promise<Reply> {
  const context = aboutRound(given, change?.round);
  const { app, actor, t } = context;
  if (!change || change.refusal) return refuse(context, change?.refusal ?? { refused: 'gone' });
  const { round, credits, vote } = change;
  const board = boardOf(app, round, credits);
  const voted = vote
    ? { content: t('notes.voted', { guess: spacedLike(round.secret, vote).toUpperCase() }) }
    : undefined;
  const untilCountMs = (round.countAt ?? 0) - actor.at;
  if (voted && round.messageId && app.messages.canKeepUp(addressOf(app, board, round.messageId), untilCountMs))
    return { kind: 'post', private: true, message: voted, afterwards: showVoteSoon(context, round) };
  return postDisplay(app, board, await board.draw(), voted);
}

type OnRound = Handler<{ roundId: string }>;

const playKey: Handler<{ roundId: string; key: string }> = async (interaction, { roundId, key }, context) =>
  answerOnBoard(interaction, context, await guess(context.app, context.actor, roundId, key));

const solve = control(IDS.solve, (_interaction, { roundId, language }, { t }) =>
  openForm(solveForm(language ? sentencesIn(language) : t, roundId)),
);

const answer = control(IDS.answer, (interaction, { roundId }, context) => {
  const key = interaction.isModalSubmit() ? interaction.fields.getTextInputValue(TEXT_INPUT) : '';
  return playKey(interaction, { roundId, key }, context);
});

/** The answer to which board a typed guess is for. */
const aim = control(IDS.aim, async (_interaction, { roundId, typed }, context) =>
  postChange(context, await guessAtChosen(context.app, context.actor, roundId, typed)),
);

const hintOf =
  (step: HintStep): OnRound =>
  async (interaction, { roundId }, context) =>
    answerOnBoard(interaction, context, await takeHint(context.app, context.actor, roundId, step));

/** Cancels a round or a stage, or hides a round that has ended. */
const cancel: Handler<{ sessionId: string }> = async (interaction, { sessionId: id }, context) => {
  const { app, actor } = context;
  const change = await cancelOrHide(app, actor, id);
  if (change) return answerOnBoard(interaction, context, change);
  // Anyone may wipe a board whose round has been erased.
  if (!(await app.store.stages.find(id))) return answerOnBoard(interaction, context, null);
  if (!actor.isModerator) return refuse(context, { refused: 'moderators-only' });
  return answerOnCard(interaction, context, await cancelStage(app, actor, id));
};

/** Only asks, if there is anything to lose. Redrawing the board also yields a fresh token, with which `surrender` can edit it. */
const giveup: OnRound = async (interaction, { roundId }, context) => {
  const { app, actor, t } = context;
  const round = await roundAt(app, roundId, actor.at);
  if (!round || !interaction.message) return answerOnBoard(interaction, context, null);
  if (modeOf(round).teaches) return answerOnBoard(interaction, context, await giveUpRound(app, actor, roundId));
  const trial = giveUp(round, actor);
  if (isRefusal(trial)) return answerOnBoard(interaction, context, { round, refusal: trial });
  return redraw(context, boardOf(app, round), confirmGiveUp(t, round, actor.id, interaction.message.id));
};

const surrender = control(IDS.surrender, async (_interaction, { roundId, boardId }, context) => {
  const { app, actor, t } = context;
  const change = await giveUpRound(app, actor, roundId);
  if (!change || change.refusal) return update(refusalNote(t, change?.refusal ?? { refused: 'gone' }));
  const { round, credits } = change;
  const board = boardOf(app, round, credits);
  const message = await board.draw();
  const address = addressOf(app, board, boardId);
  // After a restart nothing reaches a private board, so the question itself turns into the final one.
  if (!app.messages.canReach(address)) return update(message);
  const content = isRevealed(round) ? t('notes.gaveUpOn', { answer: plain(written(round)) }) : t('notes.gaveUp');
  return update({ content }, async () => {
    await app.messages.edit(address, message);
    await syncMessages(app, board, { id: boardId, isPrivate: board.isPrivate }, message);
  });
});

const resume = control(IDS.resume, (_interaction, _none, { t }) => update({ content: t('notes.resumed') }));

/** By the value of their entry, which is on posted boards and so never changes. */
const MENU_ACTIONS = new Map<string, OnRound>([
  ['letter', hintOf('letter')],
  ['hint', hintOf('meaning')],
  ['giveup', giveup],
  [PAUSE_ENTRY, pauseAutoplay],
  ['cancel', (interaction, { roundId }, context) => cancel(interaction, { sessionId: roundId }, context)],
]);

/** Each entry of the menu is an action or a letter. */
const menu = control(IDS.menu, (interaction, { roundId }, context) => {
  const key = chosenIn(interaction) ?? '';
  const action = MENU_ACTIONS.get(key);
  return action ? action(interaction, { roundId }, context) : playKey(interaction, { roundId, key }, context);
});

export const roundControls = [
  control(IDS.key, playKey),
  control(IDS.giveup, giveup),
  control(IDS.cancel, cancel),
  menu,
  solve,
  answer,
  aim,
  surrender,
  resume,
  resumeAutoplay,
];

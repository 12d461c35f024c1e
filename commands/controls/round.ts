// The controls of a running round.
import { draw } from '../../src/boards/draw.js';
import { addressOf, postBoard, refreshTally, syncBoards } from '../../src/boards/posting.js';
import { note, openForm, type Reply, update } from '../../src/discord/reply.js';
import { cancelStage } from '../../src/play/contests.js';
import { guess } from '../../src/play/guess.js';
import {
  cancelOrHide,
  hint as takeHint,
  type RoundChange,
  settleRound,
  surrender as giveUpRound,
} from '../../src/play/rounds.js';
import { isRevealed } from '../../src/rules/contest.js';
import { giveUp } from '../../src/rules/endings.js';
import type { HintStep } from '../../src/rules/hints.js';
import { isRefusal } from '../../src/rules/refusal.js';
import { isPrivate, written } from '../../src/rules/round.js';
import { solveForm, TEXT_INPUT } from '../../src/views/forms.js';
import { confirmGiveUp, explain } from '../../src/views/notes.js';
import { plain } from '../../src/views/text.js';
import { type Context, type Control, refuse } from '../context.js';
import { answerTap, redraw } from './replies.js';

/** Answers a guess that was not made on a board with a new one. */
export async function postChange(context: Context, change: RoundChange | null): Promise<Reply> {
  const { app, actor, t } = context;
  if (!change || change.refusal) return refuse(context, change?.refusal ?? { refused: 'gone' });
  const { session: round, credits, vote } = change;
  const voted = vote ? { content: t('notes.voted', { guess: vote.toUpperCase() }) } : undefined;
  const untilCountMs = (round.countAt ?? 0) - actor.at;
  if (voted && round.messageId && app.messages.canReach(addressOf(app, round, round.messageId), untilCountMs)) {
    refreshTally(app, round);
    return note(voted);
  }
  return postBoard(app, round, await draw(app, round, credits), voted);
}

const key: Control = async (interaction, [roundId = '', text = ''], context) =>
  answerTap(interaction, context, await guess(context.app, context.actor, roundId, text));

const solve: Control = (_interaction, [roundId = ''], { t }) => openForm(solveForm(t, roundId));

const answer: Control = (interaction, [roundId = ''], context) =>
  key(
    interaction,
    [roundId, interaction.isModalSubmit() ? interaction.fields.getTextInputValue(TEXT_INPUT) : ''],
    context,
  );

/** The answer to which board a typed guess is for. */
const aim: Control = async (_interaction, [roundId = '', ...text], context) =>
  postChange(context, await guess(context.app, context.actor, roundId, text.join(':')));

const hintOf =
  (step: HintStep): Control =>
  async (interaction, [roundId = ''], context) =>
    answerTap(interaction, context, await takeHint(context.app, context.actor, roundId, step));
const [letter, hint] = [hintOf('letter'), hintOf('meaning')];

/** Cancels a round or a stage, or hides a round that has ended. */
const cancel: Control = async (interaction, [id = ''], context) => {
  const { app, actor } = context;
  const change = await cancelOrHide(app, actor, id);
  if (change) return answerTap(interaction, context, change);
  if (!actor.isModerator) return refuse(context, { refused: 'moderators-only' });
  return answerTap(interaction, context, await cancelStage(app, actor, id));
};

/** Only asks. Redrawing the board also yields a fresh token, with which `surrender` can edit it. */
const giveup: Control = async (interaction, [roundId = ''], context) => {
  const { app, actor, t } = context;
  const round = await settleRound(app, roundId, actor.at);
  if (!round || !interaction.message) return answerTap(interaction, context, null);
  const trial = giveUp(round, actor);
  if (isRefusal(trial)) return answerTap(interaction, context, { session: round, refusal: trial });
  return redraw(context, { session: round }, confirmGiveUp(t, round, actor.id, interaction.message.id));
};

const surrender: Control = async (_interaction, [roundId = '', boardId = ''], context) => {
  const { app, actor, t } = context;
  const change = await giveUpRound(app, actor, roundId);
  if (!change || change.refusal) return update({ content: explain(t, change?.refusal ?? { refused: 'gone' }) });
  const { session: round, credits } = change;
  const board = await draw(app, round, credits);
  const address = addressOf(app, round, boardId);
  // After a restart nothing reaches a private board, so the question itself turns into the final one.
  if (!app.messages.canReach(address)) return update(board);
  const content = isRevealed(round, null) ? t('notes.gaveUpOn', { answer: plain(written(round)) }) : t('notes.gaveUp');
  return update({ content }, async () => {
    await app.messages.edit(address, board);
    await syncBoards(app, round, { id: boardId, isPrivate: isPrivate(round) }, board);
  });
};

const resume: Control = (_interaction, _parts, { t }) => update({ content: t('notes.resumed') });

const MENU_ACTIONS = new Map(Object.entries({ letter, hint, giveup, cancel }));

/** Each entry of the menu is a letter or the name of an action. */
const menu: Control = (interaction, [roundId = ''], context) => {
  const [choice = ''] = interaction.isStringSelectMenu() ? interaction.values : [];
  return (MENU_ACTIONS.get(choice) ?? key)(interaction, [roundId, choice], context);
};

export const roundControls = { key, menu, solve, answer, aim, letter, hint, cancel, giveup, surrender, resume };

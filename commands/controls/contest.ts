// The controls of a contest's card.
import { draw } from '../../src/boards/draw.js';
import { addressOf, postBoard, refreshCard } from '../../src/boards/posting.js';
import { finish as finishStage, join as joinStage } from '../../src/play/contests.js';
import { startStage } from '../../src/play/start.js';
import { isRefusal } from '../../src/rules/refusal.js';
import { explain } from '../../src/views/notes.js';
import { actionId } from '../../src/views/parts.js';
import { type Control, refuse } from '../context.js';
import { answerTap, redraw, showStart } from './replies.js';

const join: Control = async ({ message: card }, [stageId = ''], context) => {
  const { app, actor, t } = context;
  const joined = await joinStage(app, actor, stageId);
  const stage = await app.store.contests.stage(stageId);
  // Where only a tap reaches the card, this one has to show that the stage has ended.
  const isStale = stage?.status !== 'open' && card?.resolveComponent(actionId('finish', stageId));
  if (stage && card && isStale && !app.messages.canReach(addressOf(app, stage, card.id))) {
    const aside = isRefusal(joined) ? { content: explain(t, joined) } : await draw(app, joined.round);
    return redraw(context, { session: stage }, aside);
  }
  if (isRefusal(joined)) return refuse(context, joined);
  if (joined.isNew) refreshCard(app, stageId);
  return postBoard(app, joined.round, await draw(app, joined.round));
};

const finish: Control = async (interaction, [stageId = ''], context) =>
  answerTap(interaction, context, await finishStage(context.app, context.actor, stageId));

const next: Control = async (_interaction, [stageId = ''], context) => {
  const { app, actor } = context;
  const stage = await app.store.contests.stage(stageId);
  if (!stage) return refuse(context, { refused: 'gone' });
  // A match stays in one language, even if the place's has changed since it began.
  const contest = { ...stage.contest, options: { ...stage.contest.options, language: stage.alphabet.language } };
  return showStart(context, await startStage(app, actor, contest, stage.position + 1));
};

export const contestControls = { join, finish, next };

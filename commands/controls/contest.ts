// The controls of a contest's card.
import { draw } from '../../src/boards/draw.js';
import { postBoard, refreshCard } from '../../src/boards/posting.js';
import { finish as finishStage, join as joinStage } from '../../src/play/contests.js';
import { startStage } from '../../src/play/start.js';
import { isRefusal } from '../../src/rules/refusal.js';
import { type Control, refuse } from '../context.js';
import { answerTap, showStart } from './replies.js';

const join: Control = async (_interaction, [stageId = ''], context) => {
  const { app, actor } = context;
  const joined = await joinStage(app, actor, stageId);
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
  return showStart(context, await startStage(app, actor, stage.contest, stage.position + 1));
};

export const contestControls = { join, finish, next };

// Report word, and its form.
import { note, openForm } from '../../src/discord/reply.js';
import { obstacleToReport, reportWord, type Shown, shownInRound } from '../../src/play/feedback.js';
import { isRefusal, type Refusal } from '../../src/rules/refusal.js';
import { reportForm } from '../../src/views/feedback.js';
import { TEXT_INPUT } from '../../src/views/forms.js';
import { IDS } from '../../src/views/ids.js';
import { type Context, control, refuse } from '../context.js';
import { inTimeForForm } from './forms.js';

/** The word of a round, or the one on a contest's card, which also those who did not play have seen. */
async function shownIn({ app, actor }: Context, sessionId: string): Promise<Shown | Refusal> {
  const stage = await app.store.stages.find(sessionId);
  if (stage?.placeId !== actor.placeId) return shownInRound(app, actor, sessionId);
  if (stage.phase !== 'closed') return { refused: 'nothing-to-report' };
  const { id, secret: word, spelling, alphabet, facts } = stage;
  const { category, meaning } = facts;
  return { language: alphabet.language, word, spelling, category, meaning, sharedIn: id };
}

async function obstacleIn(context: Context, sessionId: string): Promise<Refusal | null> {
  const shown = await shownIn(context, sessionId);
  return isRefusal(shown) ? shown : obstacleToReport(context.app, context.actor, shown);
}

const flag = control(IDS.flag, async (_interaction, { sessionId }, context) => {
  const obstacle = await inTimeForForm(obstacleIn(context, sessionId));
  return obstacle ? refuse(context, obstacle) : openForm(reportForm(context.t, sessionId));
});

const flagged = control(IDS.flagged, async (interaction, { sessionId }, context) => {
  const { app, actor, t } = context;
  if (!interaction.isModalSubmit()) return refuse(context, { refused: 'gone' });
  const shown = await shownIn(context, sessionId);
  if (isRefusal(shown)) return refuse(context, shown);
  const refusal = await reportWord(app, actor, shown, interaction.fields.getTextInputValue(TEXT_INPUT));
  if (refusal) return refuse(context, refusal);
  return note(t(actor.hasSettings ? 'feedback.reported.toManagers' : 'feedback.reported.toOperator'));
});

export const reportControls = [flag, flagged];

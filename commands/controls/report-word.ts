// Report word, and its form.
import { note, openForm } from '../../src/discord/reply.js';
import { obstacleToReport, reportWord } from '../../src/play/feedback.js';
import { reportForm } from '../../src/views/feedback.js';
import { TEXT_INPUT } from '../../src/views/forms.js';
import { IDS } from '../../src/views/ids.js';
import { control, refuse } from '../context.js';
import { inTimeForForm } from './forms.js';

const flag = control(IDS.flag, async (_interaction, { roundId }, context) => {
  const obstacle = await inTimeForForm(obstacleToReport(context.app, context.actor, roundId));
  return obstacle ? refuse(context, obstacle) : openForm(reportForm(context.t, roundId));
});

const flagged = control(IDS.flagged, async (interaction, { roundId }, context) => {
  const { app, actor, t } = context;
  if (!interaction.isModalSubmit()) return refuse(context, { refused: 'gone' });
  const refusal = await reportWord(app, actor, roundId, interaction.fields.getTextInputValue(TEXT_INPUT));
  if (refusal) return refuse(context, refusal);
  return note(t(actor.hasSettings ? 'feedback.reported.toManagers' : 'feedback.reported.toOperator'));
});

export const reportControls = [flag, flagged];

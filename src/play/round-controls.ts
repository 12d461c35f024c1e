// The controls of a running round.
import { actorOf } from '../discord/actor.js';
import type { Control } from '../discord/handlers.js';
import { note, openForm, update } from '../discord/reply.js';
import { cancel as cancelRound, giveUp } from '../rules/endings.js';
import { takeHint } from '../rules/guess.js';
import { isRefusal } from '../rules/refusal.js';
import { solveForm, TEXT_INPUT } from '../views/forms.js';
import { confirmGiveUp, explain, gaveUp, NOTES } from '../views/notes.js';
import { advance, settle } from './advance.js';
import type { App } from './app.js';
import { spread } from './boards.js';
import { draw } from './draw.js';
import { guess } from './guess.js';
import { isRevealed } from './project.js';
import { answerTap, redrawBoard } from './tap.js';

export const key: Control<App> = async (interaction, [roundId = '', text = ''], app) =>
  answerTap(app, interaction, await guess(app, actorOf(interaction), roundId, text));

export const solve: Control<App> = (_interaction, [roundId = '']) => openForm(solveForm(roundId));

export const answer: Control<App> = (interaction, [roundId = ''], app) =>
  key(interaction, [roundId, interaction.isModalSubmit() ? interaction.fields.getTextInputValue(TEXT_INPUT) : ''], app);

export const hint: Control<App> = async (interaction, [roundId = ''], app) => {
  const advanced = await advance(app, roundId, (round) => {
    const hinted = takeHint(round, interaction.user.id, app.now());
    return isRefusal(hinted) ? hinted : { round: hinted };
  });
  return answerTap(app, interaction, advanced);
};

export const cancel: Control<App> = async (interaction, [roundId = ''], app) =>
  answerTap(
    app,
    interaction,
    await advance(app, roundId, (round) => cancelRound(round, actorOf(interaction), app.now())),
  );

/** Only asks. Redrawing the board also yields a fresh token, with which `surrender` can edit it. */
export const giveup: Control<App> = async (interaction, [roundId = ''], app) => {
  const round = await settle(app, roundId);
  if (!round || !interaction.message) return note(NOTES.gone);
  const trial = giveUp(round, actorOf(interaction), app.now());
  if (isRefusal(trial)) return answerTap(app, interaction, { round, refusal: trial });
  return redrawBoard(app, { round }, confirmGiveUp(roundId, interaction.message.id));
};

export const surrender: Control<App> = async (interaction, [roundId = '', boardId = ''], app) => {
  const actor = actorOf(interaction);
  await app.store.members.remember(actor);
  const advanced = await advance(app, roundId, (round) => giveUp(round, actor, app.now()));
  if (!advanced || advanced.refusal)
    return update({ content: advanced?.refusal ? explain(advanced.refusal) : NOTES.gone });
  const { round, credits } = advanced;
  const afterwards = async (): Promise<void> => {
    const board = await draw(app, round, credits);
    await app.messages.edit({ channelId: actor.channelId, messageId: boardId }, board);
    await spread(app, round, boardId, board);
  };
  return { kind: 'update', message: { content: gaveUp(isRevealed(round, null) ? round.secret : null) }, afterwards };
};

export const resume: Control<App> = () => update({ content: NOTES.resumed });

const MENU_ACTIONS = new Map(Object.entries({ hint, giveup, cancel }));

/** Each entry of the select is a letter or the name of an action. */
export const menu: Control<App> = (interaction, [roundId = ''], app) => {
  const [choice = ''] = interaction.isStringSelectMenu() ? interaction.values : [];
  return (MENU_ACTIONS.get(choice) ?? key)(interaction, [roundId, choice], app);
};

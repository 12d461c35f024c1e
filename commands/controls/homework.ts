// The controls of a homework, and the reply that sets one.
import type { BaseInteraction } from 'discord.js';
import { tellBoard } from '../../src/boards/posting.js';
import type { CustomId } from '../../src/discord/custom-id.js';
import type { ControlInteraction } from '../../src/discord/handlers.js';
import { type Afterwards, asUpload, type Message, note, type Reply, update } from '../../src/discord/reply.js';
import { cardAddress, drawCard } from '../../src/learning/homework/posts.js';
import { doHomework } from '../../src/learning/homework/pupils.js';
import { reportOnHomework } from '../../src/learning/homework/report.js';
import { type Assigned, type Assignment, setHomework, withdrawUnposted } from '../../src/learning/homework/set.js';
import { isUnitKey } from '../../src/learning/homework/words.js';
import { assignedNote, whichLanguage } from '../../src/learning/views/homework-setting.js';
import { cardMessage, classEmbed, confirmClosing, finishMessage } from '../../src/learning/views/homework.js';
import { LEARNING_IDS } from '../../src/learning/views/ids.js';
import type { Homework } from '../../src/rules/homework.js';
import { isRefusal } from '../../src/rules/refusal.js';
import { rolePing } from '../../src/views/daily-post.js';
import { lines } from '../../src/views/parts.js';
import { chosenIn, type Context, control, inFileQueue, mayManage, refuse } from '../context.js';
import { privateThreadWarning, whatIsLacking } from '../settings/posting.js';
import { asStudent, postLesson, type StudentContext, studentControl } from './learning.js';
import { refusalNote } from './refusals.js';

export const mayTeach = (interaction: BaseInteraction, { actor }: Context): boolean =>
  actor.isModerator || mayManage(interaction);

/** Tells the teacher what was understood, and promises no reminder that the bot cannot send. */
function confirmation(context: Context, assigned: Assigned, warning?: string): Message {
  const { app, actor, t } = context;
  if (assigned.remindAt === null) return assignedNote(t, assigned, warning);
  if (!app.hasBot(actor.placeId) || whatIsLacking(context, actor.channelId, { embeds: false }))
    return assignedNote(t, { ...assigned, remindAt: null }, lines(t('homework.set.noReminder'), warning));
  return assignedNote(t, assigned, lines(privateThreadWarning(context, actor.channelId), warning));
}

type Ask = (question: Message) => Reply;

/** Answers with the class's card. For a unit with no language it has a question instead, which `ask` shows. */
export async function assign(context: Context, assignment: Assignment, ask: Ask, warning?: string): Promise<Reply> {
  const { app, actor, t } = context;
  if (isUnitKey(assignment.source) && !assignment.language) return ask(whichLanguage(t, assignment));
  const assigned = await setHomework(app, actor, assignment);
  if (isRefusal(assigned)) return refuse(context, assigned);
  const { homework } = assigned;
  const withdraw = () => withdrawUnposted(app, homework);
  return {
    kind: 'post',
    private: false,
    message: { ...(await drawCard(app, homework)), pings: rolePing(homework) },
    note: confirmation(context, assigned, warning),
    afterwards: ({ id }) => app.store.homework.setCard(homework.id, id),
    ifUndelivered: withdraw,
    ifUnseen: withdraw,
  };
}

/** Null unless it is this server's, and is still kept. */
async function homeworkIn({ app, actor }: Context, id: string): Promise<Homework | null> {
  const homework = await app.store.homework.find(id);
  return homework?.placeId === actor.placeId ? homework : null;
}

type OnHomework = (interaction: ControlInteraction, homework: Homework, context: Context) => Reply | Promise<Reply>;

const homeworkControl = (id: CustomId<{ homeworkId: string }>, handle: OnHomework) =>
  control(id, async (interaction, { homeworkId }, context) => {
    const homework = await homeworkIn(context, homeworkId);
    if (!homework) return refuse(await asStudent(context), { refused: 'homework-gone' });
    return handle(interaction, homework, context);
  });

/** The card is public, so anyone can tap these. */
const teachersControl = (id: CustomId<{ homeworkId: string }>, handle: OnHomework) =>
  homeworkControl(id, (interaction, homework, context) =>
    homework.setterId === context.actor.id || mayTeach(interaction, context)
      ? handle(interaction, homework, context)
      : refuse(context, { refused: 'for-its-teacher' }),
  );

async function postNextWord(context: StudentContext, homework: Homework): Promise<Reply> {
  const next = await doHomework(context.app, context.actor, homework);
  if (isRefusal(next)) return refuse(context, next);
  return 'round' in next ? postLesson(context, next.round) : note(finishMessage(context.t, homework, next));
}

/** Where the bot cannot edit the card by itself, the answer to this tap redraws it, and the pupil's board follows. */
const start = homeworkControl(LEARNING_IDS.start, async ({ message }, homework, anyone) => {
  const context = await asStudent(anyone);
  const { app, actor, t } = context;
  if (message && !homework.messageId) await app.store.homework.setCard(homework.id, message.id);
  if (!message || app.messages.canKeepUp(cardAddress(app, homework, message.id), Infinity))
    return postNextWord(context, homework);
  const next = await doHomework(app, actor, homework);
  const follow: Afterwards = async (_shown, tell) => {
    if ('round' in next) await tellBoard(app, next.round, tell);
    else await tell(isRefusal(next) ? refusalNote(t, next) : finishMessage(t, homework, next));
  };
  return update(await drawCard(app, homework), follow);
});

const report = teachersControl(LEARNING_IDS.report, ({ attachmentSizeLimit }, homework, context) =>
  inFileQueue(context, async () => {
    const { app, t } = context;
    const found = await reportOnHomework(app, homework, t.language);
    const { reportCsv, reportMessage } = await import('../../src/views/report.js');
    const cellOf = (id: string): string => t(`homework.progress.${found.pupils.get(id)?.status ?? 'begun'}`);
    const table = await reportCsv(t, found, { heading: t('modes.homework.title'), cellOf });
    return note(
      reportMessage(t, found, await asUpload('report.csv', table, attachmentSizeLimit), classEmbed(t, found)),
    );
  }),
);

export const homeworkControls = [
  start,
  report,
  homeworkControl(LEARNING_IDS.onward, async (_interaction, homework, context) =>
    postNextWord(await asStudent(context), homework),
  ),

  // The question's id becomes the homework's, and a second question takes its place, so it sets only one.
  control(LEARNING_IDS.assign, (interaction, request, context) =>
    mayTeach(interaction, context)
      ? assign(context, { ...request, id: interaction.message?.id ?? interaction.id }, update)
      : refuse(context, { refused: 'for-teachers' }),
  ),

  studentControl(LEARNING_IDS.homeworkShelf, async (interaction, _none, context) => {
    const homework = await homeworkIn(context, chosenIn(interaction) ?? '');
    if (!homework) return refuse(context, { refused: 'homework-gone' });
    return note(cardMessage(context.t, homework, await context.app.store.homework.countFinished(homework.id), true));
  }),

  teachersControl(LEARNING_IDS.askClose, (_interaction, homework, { t }) => note(confirmClosing(t, homework))),
  control(LEARNING_IDS.leaveOpen, (_interaction, _none, { t }) => update({ content: t('homework.close.left') })),

  teachersControl(LEARNING_IDS.close, async (_interaction, homework, { app, actor, t }) => {
    await app.store.homework.close(homework, actor.at);
    return update({ content: t('homework.close.done') });
  }),
];

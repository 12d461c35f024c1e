// A homework that has been set: its card and its reminder, a pupil's finish, and the class in its report.
import { type APIEmbed, ButtonStyle } from 'discord.js';
import type { Message } from '../../discord/reply.js';
import type { Translate } from '../../languages/catalogue.js';
import { type Homework, PUPIL_STATUSES, statusOf } from '../../rules/homework.js';
import { roleMention, rolePing } from '../../views/daily-post.js';
import { IDS } from '../../views/ids.js';
import { button, COLOURS, field, lines, present, row } from '../../views/parts.js';
import { nameOf, plain, relativeTime, some, whole } from '../../views/text.js';
import type { Finish } from '../homework/pupils.js';
import type { HomeworkReport } from '../homework/report.js';
import { wordLine } from './decks.js';
import { LEARNING_IDS } from './ids.js';

const MOST_TO_REVISIT = 8;
/** A field holds 1,024 characters, and has to say how many names did not fit. */
const ROOM_FOR_NAMES = 980;

/** Each reader sees it in their own language and time zone. */
const dueText = (t: Translate, { dueAt }: Homework): string =>
  t('homework.card.due', { date: `<t:${Math.floor(dueAt / 1000)}:F>`, when: relativeTime(dueAt) });

const titleOf = (t: Translate, { name }: Homework): string => t('homework.card.title', { name: plain(name) });

const startButton = (t: Translate, homeworkId: string, id = LEARNING_IDS.start) =>
  button(t('controls.start'), id({ homeworkId }), ButtonStyle.Primary);

/** A copy is private, and its Start has another id, so that it is never recorded as the class's card. */
export function cardMessage(t: Translate, homework: Homework, finished: number, isCopy = false): Message {
  const { id: homeworkId, size, language, isClosed } = homework;
  const description = lines(
    t('homework.card.words', { words: t('units.words', { count: size }), language }),
    isClosed ? t('homework.card.closed') : dueText(t, homework),
    t('homework.card.finished', { finished }),
    `-# ${t('homework.card.seen')}`,
  );
  const buttons = present([
    !isClosed && startButton(t, homeworkId, isCopy ? LEARNING_IDS.onward : LEARNING_IDS.start),
    button(t('controls.report'), LEARNING_IDS.report({ homeworkId })),
    !isClosed && button(t('homework.close.button'), LEARNING_IDS.askClose({ homeworkId })),
  ]);
  return {
    content: isCopy ? undefined : (roleMention(homework) ?? undefined),
    embeds: [{ title: titleOf(t, homework), color: isClosed ? COLOURS.neutral : COLOURS.open, description }],
    components: [row(...buttons)],
  };
}

/** It has no embed, so it needs no permission but to send. */
export const reminderMessage = (t: Translate, homework: Homework): Message => ({
  content: lines(
    roleMention(homework),
    `**${titleOf(t, homework)}**`,
    dueText(t, homework),
    `-# ${t('homework.card.seen')}`,
  ),
  components: [row(startButton(t, homework.id, LEARNING_IDS.onward))],
  pings: rolePing(homework),
});

export const confirmClosing = (t: Translate, { id: homeworkId, name }: Homework): Message => ({
  content: t('homework.close.ask', { name: `**${plain(name)}**` }),
  components: [
    row(
      button(t('homework.close.yes'), LEARNING_IDS.close({ homeworkId }), ButtonStyle.Danger),
      button(t('homework.close.no'), LEARNING_IDS.leaveOpen({})),
    ),
  ],
});

export function finishMessage(t: Translate, homework: Homework, { pupil, tried }: Finish): Message {
  const toRevisit = tried
    .filter(({ result }) => !result.solved || result.misses.length > 0)
    .sort(({ result: a }, { result: b }) => Number(a.solved) - Number(b.solved) || b.misses.length - a.misses.length)
    .map(({ question }) => wordLine(question));
  const description = lines(
    t('homework.finish.score', {
      name: plain(homework.name),
      solved: tried.filter(({ result }) => result.solved).length,
      total: tried.length,
    }),
    t(statusOf(pupil, homework) === 'late' ? 'homework.finish.late' : 'homework.finish.inTime'),
    toRevisit.length > 0 && `\n**${t('homework.finish.revisit')}**`,
    ...some(t, toRevisit, MOST_TO_REVISIT),
  );
  return {
    embeds: [{ title: t('homework.finish.title'), color: COLOURS.won, description }],
    components: [row(button(t('learn.more'), IDS.learn({})))],
  };
}

function asManyAsFit(t: Translate, names: readonly string[]): string {
  let length = 0;
  const fitting = names.filter((name) => (length += `${name}, `.length) <= ROOM_FOR_NAMES).length;
  return some(t, names, fitting).join(', ');
}

/** Who finished, who was late and who began. The table names those who do not fit. */
export function classEmbed(t: Translate, { homework, pupils, names }: HomeworkReport): APIEmbed {
  const fields = PUPIL_STATUSES.flatMap((wanted) => {
    const group = [...pupils].filter(([, { status }]) => status === wanted);
    const shown = group.map(
      ([id, { done }]) => nameOf(id, names) + (wanted === 'begun' ? ` (${done}/${homework.size})` : ''),
    );
    const heading = `${t(`homework.progress.${wanted}`)}: ${whole(t, group.length)}`;
    return group.length > 0 ? field(heading, asManyAsFit(t, shown)) : [];
  });
  const description = lines(dueText(t, homework), pupils.size === 0 && t('homework.nobody'));
  return { title: titleOf(t, homework), color: COLOURS.neutral, description, fields };
}

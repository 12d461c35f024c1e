// What a teacher is asked and told while setting a homework.
import { ButtonStyle } from 'discord.js';
import type { Message } from '../../discord/reply.js';
import { languageName, type Translate } from '../../languages/catalogue.js';
import { dayAt } from '../../rules/calendar.js';
import { dueAtOf } from '../../rules/homework.js';
import { button, inRows, lines } from '../../views/parts.js';
import { relativeTime } from '../../views/text.js';
import type { Dues } from '../homework/due.js';
import type { Assigned, Assignment } from '../homework/set.js';
import { languageRows } from './decks.js';
import { LEARNING_IDS } from './ids.js';

/** A message has five rows, and a date fills one on a phone. */
const MOST_DATES = 5;

/** A date as the server's clocks show it, with its weekday, and with its time of day if the teacher gave one. */
function dateText(t: Translate, time: number, timeZone: string): string {
  const isWholeDay = time === dueAtOf(dayAt(time, timeZone), null, timeZone);
  return new Intl.DateTimeFormat(t.language, {
    dateStyle: 'full',
    timeStyle: isWholeDay ? undefined : 'short',
    timeZone,
  }).format(time);
}

export function assignedNote(t: Translate, assigned: Assigned, warning?: string): Message {
  const { homework, remindAt, timeZone, bare } = assigned;
  const content = lines(
    t('homework.set.done', { date: dateText(t, homework.dueAt, timeZone), zone: timeZone }),
    remindAt !== null && t('homework.set.reminder', { when: relativeTime(remindAt) }),
    bare > 0 && t('homework.set.bare', { count: bare }),
    warning,
    timeZone === 'UTC' && `-# ${t('homework.set.zone')}`,
  );
  return { content };
}

export function whichDate(t: Translate, request: Omit<Assignment, 'id' | 'dueAt'>, { times, timeZone }: Dues): Message {
  const answers = times
    .slice(0, MOST_DATES)
    .map((dueAt) =>
      button(dateText(t, dueAt, timeZone), LEARNING_IDS.assign({ ...request, dueAt }), ButtonStyle.Primary),
    );
  return {
    content: t(times.length > 1 ? 'homework.ask.date' : 'homework.ask.farDate'),
    components: inRows(answers, 1),
  };
}

export const whichLanguage = (t: Translate, request: Omit<Assignment, 'id'>): Message => ({
  content: t('homework.ask.language'),
  components: languageRows(null, (language) => [
    languageName(language, t.language),
    LEARNING_IDS.assign({ ...request, language }),
  ]),
});

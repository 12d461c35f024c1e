// Whether anyone plays.
import { note } from '../../src/discord/reply.js';
import { dayAt, daysBefore, mondayOf, timeOn, weekAfter } from '../../src/rules/calendar.js';
import { activityPart, activityScreen, type TwoWeeks, type Week } from '../../src/hosting/views/activity.js';
import { IDS } from '../../src/views/ids.js';
import { type Context, control } from '../context.js';
import { type Section, settingsOf, type Subcommand } from './subcommand.js';

async function twoWeeksOf(context: Context): Promise<TwoWeeks> {
  const { activity } = context.app.store;
  const { placeId, at } = context.actor;
  const { timeZone } = await settingsOf(context);
  const read = async (week: string): Promise<Week> => ({
    ...(await activity.inWeek(placeId, week)),
    isPartial: await activity.lacksPlay(placeId, timeOn(week, 0, timeZone), timeOn(weekAfter(week), 0, timeZone)),
  });
  const monday = mondayOf(dayAt(at, timeZone));
  return { thisWeek: await read(monday), lastWeek: await read(daysBefore(monday, 7)) };
}

const screen = async (context: Context) => note(activityScreen(context.t, await twoWeeksOf(context)));

export const activity: Subcommand = {
  name: 'activity',
  define: (t) => ({ description: t('commands.settings.activity.about') }),
  run: (_options, context) => screen(context),
};

export const activitySection: Section = {
  show: async (context) => activityPart(context.t, await twoWeeksOf(context)),
  controls: [control(IDS.activity, (_interaction, _values, context) => screen(context))],
};

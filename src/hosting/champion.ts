// Crowns each week's leader, and announces them and each season's winner. Each step is stored before the next begins.
import type { App } from '../boards/app.js';
import { postOnce, WAIT_FOR_DISCORD_MS } from '../boards/post-once.js';
import type { Message } from '../discord/reply.js';
import { ENGLISH, sentencesIn } from '../languages/language.js';
import { dayAt, daysBefore, mondayOf, periodKey, timeOn, weekAfter } from '../rules/calendar.js';
import { type Champion, isLevel, MOST_CHAMPIONS, MOST_CONTENDERS, reigns, type Winner } from '../rules/champion.js';
import type { Ranked } from '../store/ladder.js';
import { seasonNews, weekNews } from './views/champion.js';
import { moveRole, unlessRefused } from './champion-role.js';

/** A server that adds the bot again while it is off sends no event. */
const LOOK_FOR_BOT_MS = 6 * 60 * 60_000;

const inTurn = <T>({ locks }: App, placeId: string, work: () => Promise<T>): Promise<T> =>
  locks.hold('champion', placeId, work);

/** When a week is over. */
export const endOf = (week: string, timeZone: string): number => timeOn(weekAfter(week), 0, timeZone);

/** The best of a period among those who are still in the server. Nobody wins without a point. */
export async function winnersOf({ roles, store }: App, placeId: string, period: string): Promise<Winner[]> {
  const winners: Ranked[] = [];
  for (const next of await store.standings.ladder({ placeId, period }).slice(0, MOST_CONTENDERS)) {
    const [best = next] = winners;
    if (next.points === 0 || !isLevel(best, next) || winners.length === MOST_CHAMPIONS) break;
    if (await roles.heldBy(placeId, next.userId)) winners.push(next);
  }
  return winners;
}

/** Of the weeks that ended while the bot was away, only the latest with a winner counts. */
async function decide(app: App, champion: Champion, thisWeek: string): Promise<null> {
  const { placeId, season } = champion;
  let won = null;
  for (let week = daysBefore(thisWeek, 7); !won && week >= champion.week; week = daysBefore(week, 7)) {
    const winners = await winnersOf(app, placeId, periodKey('week', { day: week, season }));
    if (winners.length > 0) won = { week, winners };
  }
  await app.store.champions.decide(champion, thisWeek, won);
  return null;
}

async function announce(app: App, placeId: string, period: string, message: Message): Promise<void> {
  const { champions } = app.store;
  const champion = await champions.find(placeId);
  if (!champion) return;
  const { channelId, sentFor, sentAt } = champion;
  const sent = await postOnce(app, {
    channelId,
    key: `champion:${placeId}:${period}`,
    message,
    triedAt: sentFor === period ? sentAt : null,
    recordTry: (at) => champions.record(placeId, { sentFor: period, sentAt: at }),
  });
  if ('unconfirmed' in sent)
    app.log.error(
      { job: 'champion', server: placeId },
      'A winner was never confirmed, and will not be announced again',
    );
  else await champions.record(placeId, { obstacle: 'obstacle' in sent ? sent.obstacle : null });
}

async function announceAll(app: App, placeId: string): Promise<null> {
  const { champions, places } = app.store;
  const champion = await champions.find(placeId);
  if (!champion?.roleId) return null;
  const settings = await places.settings(placeId);
  const t = sentencesIn(settings.language ?? ENGLISH);

  const { newsWeek, roleId } = champion;
  if (newsWeek) {
    const crowns = (await champions.crowns(placeId)).filter(reigns);
    const wornRoleId = crowns.every(({ state }) => state === 'worn') ? roleId : null;
    const period = periodKey('week', { ...settings, day: newsWeek });
    if (crowns.length > 0) await announce(app, placeId, period, weekNews(t, newsWeek, crowns, wornRoleId));
    await champions.record(placeId, { newsWeek: null });
  }
  for (let { season } = champion; season < settings.season; season++) {
    const period = periodKey('season', { day: champion.week, season });
    const winners = await winnersOf(app, placeId, period);
    if (winners.length > 0) await announce(app, placeId, period, seasonNews(t, season, winners));
    await champions.record(placeId, { season: season + 1 });
  }
  return null;
}

/** Does the job. Gives the time at which the week turns, or null if there is no champion any more. */
export const honourChampions = (app: App, placeId: string): Promise<number | null> =>
  inTurn(app, placeId, async () => {
    const { champions, places } = app.store;
    const champion = await champions.find(placeId);
    if (!champion) return null;
    if (!app.isConnected()) return app.now() + WAIT_FOR_DISCORD_MS;
    const { timeZone } = await places.settings(placeId);
    const thisWeek = mondayOf(dayAt(app.now(), timeZone));

    const isDue = champion.roleId !== null && champion.week < thisWeek;
    if (app.hasBot(placeId)) {
      const undecided = isDue && (await unlessRefused(app, 'not-given', decide(app, champion, thisWeek)));
      await moveRole(app, champion);
      const roleFault = (await unlessRefused(app, 'not-given', announceAll(app, placeId))) ?? undecided;
      if (roleFault) await champions.record(placeId, { roleFault });
    } else {
      await champions.tidy(placeId, await champions.crowns(placeId));
      if (isDue) return app.now() + LOOK_FOR_BOT_MS;
    }
    return champion.roleId === null ? null : endOf(thisWeek, timeZone);
  });

/** For a server that has added the bot again, and may have missed the turn of a week. */
export async function catchUpOnChampions({ store: { champions }, now }: App, placeId: string): Promise<void> {
  if (await champions.find(placeId)) await champions.wake(placeId, now());
}

/** Turns it on or changes it. The first champion is this week's, and no week is ever decided twice. */
export const chooseChampion = (app: App, choice: Pick<Champion, 'placeId' | 'roleId' | 'channelId'>, at: number) =>
  inTurn(app, choice.placeId, async () => {
    const { champions, places } = app.store;
    const stored = await champions.find(choice.placeId);
    const settings = await places.settings(choice.placeId);
    const thisWeek = mondayOf(dayAt(at, settings.timeZone));
    const fresh = { week: stored && stored.week > thisWeek ? stored.week : thisWeek, season: settings.season };
    const { week, season } = stored?.roleId ? stored : fresh;
    await champions.choose({ ...choice, week, season }, at);
    return week;
  });

export const stopChampion = (app: App, placeId: string, at: number): Promise<void> =>
  inTurn(app, placeId, () => app.store.champions.turnOff(placeId, at));

/** Takes someone off the leaderboards, with any crown that they have. */
export const unrank = (app: App, placeId: string, userId: string, at: number): Promise<void> =>
  inTurn(app, placeId, async () => {
    await app.store.champions.depose(placeId, userId, at);
    await app.store.standings.unrank(placeId, userId);
  });

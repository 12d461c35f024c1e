// Gathers what a board shows, and hands it to the view.
import type { Message } from '../discord/reply.js';
import { sentencesIn } from '../languages/language.js';
import { frameOf } from '../play/dealer.js';
import { dailyStreak, dayAt, nextMidnight } from '../rules/calendar.js';
import { type Actor, kindOf, type Settings } from '../rules/place.js';
import {
  addresseeOf,
  givenLetterOf,
  guessesOf,
  isPrivate,
  learnersLanguageOf,
  type Round,
  setterOf,
} from '../rules/round.js';
import type { Credit } from '../rules/scoring.js';
import { boardMessage } from '../views/board.js';
import { present } from '../views/parts.js';
import { type Board, project, type Surroundings } from '../views/projection.js';
import { shownCredits, TOP_FIVE } from '../views/scores.js';
import { spokenBoard } from '../views/spoken.js';
import { ownBlocklist } from '../words/blocklist.js';
import type { App } from './app.js';
import { sentencesFor } from './display.js';

/** A screen reader would spell out the text drawing, so it is left off a board that only its user sees. */
export async function lookOf(
  app: App,
  { mask, gentle, pictures }: Settings,
  round: Round,
): Promise<Surroundings['look']> {
  const soleViewer = isPrivate(round) || !kindOf(round.placeId).shared ? round.starterId : null;
  const textArt = !soleViewer || !(await app.store.people.usesScreenReader(soleViewer));
  return { mask, gentle, textArt, pictures: pictures ? app.pictures : null };
}

async function dailyOf({ store, now }: App, round: Round, { timeZone }: Settings): Promise<Surroundings['daily']> {
  if (round.status === 'open' || round.source !== 'day' || !round.starterId) return null;
  const streak = dailyStreak(await store.standings.dailyRecord(round.placeId, round.starterId), round.day);
  return { streak, nextAt: round.day < dayAt(now(), timeZone) ? null : nextMidnight(now(), timeZone) };
}

/** `known` are its credits, if the caller has them. */
export async function gather(app: App, stored: Round, known?: Credit[]): Promise<[Board, Surroundings]> {
  const { standings, members, places, votes } = app.store;
  // While a round is set aside, its board shows neither its word nor its keys.
  const round: Round = stored.setAside ? { ...stored, status: 'cancelled' } : stored;
  const { placeId } = round;
  const over = round.status !== 'open';

  const settings = await places.settings(placeId);
  const frame = await frameOf(app.dealers, round);
  const endsChain = over && round.position > 1 && !isPrivate(round) && !frame.hidesTotals;
  const credits = over ? (known ?? (await standings.creditsOf(round.id))) : [];
  const leaders = endsChain ? await standings.leaders(placeId, round.seriesId, TOP_FIVE) : [];
  const tally = !over && round.countAt !== null ? await votes.tally(round) : [];
  const named = [
    setterOf(round),
    addresseeOf(round),
    guessesOf(round).at(-1)?.playerId,
    givenLetterOf(round)?.playerId,
    round.hinterId,
    ...[...shownCredits(credits), ...leaders].map(({ userId }) => userId),
  ];
  return [
    project(round, { frame, tally, blocked: ownBlocklist(settings, round.alphabet.language) }),
    {
      credits,
      leaders,
      names: await members.names(placeId, present(named)),
      daily: await dailyOf(app, round, settings),
      look: await lookOf(app, settings, round),
    },
  ];
}

export const drawBoard = async (app: App, round: Round, credits?: Credit[]): Promise<Message> =>
  boardMessage(sentencesFor(round), ...(await gather(app, round, credits)));

/** In the reader's own language, since nobody else will see it. */
export async function describeBoard(app: App, round: Round, reader: Actor): Promise<string> {
  const t = sentencesIn(learnersLanguageOf(round) ?? reader.language ?? round.alphabet.language);
  const last = round.moves.at(-1);
  const hasJustPlayed = last?.playerId === reader.id && last.at === reader.at && !last.isHint;
  return spokenBoard(t, ...(await gather(app, round)), { id: reader.id, hasJustPlayed });
}

// Gathers what a board or a card shows, and hands it to the view.
import type { Message } from '../discord/reply.js';
import { sentencesIn } from '../languages/language.js';
import { onCard, ratingsIn } from '../play/contests.js';
import { wordNumberOf } from '../play/settlement.js';
import { dailyStreak } from '../rules/calendar.js';
import { contestOf, isStage, type Session, type Stage, stageCount, stageIdAt } from '../rules/contest.js';
import { type Entrant, placeAmong } from '../rules/entrant.js';
import { isOffered } from '../rules/entry.js';
import type { Settings } from '../rules/place.js';
import { addresseeOf, givenLetterOf, guessesOf, isPrivate, type Round, setterOf } from '../rules/round.js';
import type { Credit } from '../rules/scoring.js';
import { boardMessage, type Surroundings } from '../views/board.js';
import { bracketMessage } from '../views/bracket.js';
import { cardMessage, MOST_NAMES, TOP_FIVE } from '../views/card.js';
import { duelMessage } from '../views/duel.js';
import { present } from '../views/parts.js';
import { type Card, type Field, progressOf, project, projectStage } from '../views/projection.js';
import { shownCredits } from '../views/scores.js';
import { ownBlocklist } from '../words/blocklist.js';
import type { App } from './app.js';

export const sentencesFor = ({ alphabet }: Session) => sentencesIn(alphabet.language);

/** `credits` saves a read when the caller has just stored them. */
export function draw(app: App, session: Session, credits?: Credit[]): Promise<Message> {
  if (!isStage(session)) return drawBoard(app, session, credits);
  return contestOf(session.contest).pairing ? drawSeats(app, session) : drawCard(app, session);
}

function lookOf(app: App, { mask, gentle, pictures }: Settings): Surroundings['look'] {
  return { mask, gentle, pictures: pictures ? app.pictures : null };
}

/** Nobody's, unless this is a stage of a match and has ended. */
const matchStandings = async ({ store }: App, stage: Stage | null): Promise<Entrant[]> =>
  stage && stage.status !== 'open' && stageCount(stage.contest) > 1 && !contestOf(stage.contest).pairing
    ? store.entrants.standings(stage)
    : [];

async function drawBoard(app: App, round: Round, known: Credit[] | undefined): Promise<Message> {
  const { contests, standings, members, places, votes } = app.store;
  const { placeId, starterId } = round;
  const over = round.status !== 'open';
  const chained = round.position > 1 && !isPrivate(round) && (over || round.moves.length === 0);

  const settings = await places.settings(placeId);
  const stage = round.source === 'stage' ? await contests.stage(round.stageId) : null;
  const credits = over ? (known ?? (await standings.creditsOf(round.id))) : [];
  const leaders = chained ? await standings.leaders(placeId, round.seriesId, TOP_FIVE) : [];
  const named = [
    setterOf(round),
    addresseeOf(round),
    guessesOf(round).at(-1)?.playerId,
    givenLetterOf(round)?.playerId,
    round.hinted && round.hinterId,
    ...[...shownCredits(credits), ...leaders].map(({ userId }) => userId),
  ];
  const hasStreak = over && round.source === 'day' && starterId;
  const contest = await contestAfter(app, stage);
  const tally = !over && round.countAt !== null ? await votes.tally(round) : [];

  return boardMessage(
    sentencesFor(round),
    project(round, stage, ownBlocklist(settings, round.alphabet.language), tally),
    {
      credits,
      leaders,
      names: await members.names(placeId, present(named)),
      dailyStreak: hasStreak ? dailyStreak(await standings.dailyRecord(placeId, starterId), round.day) : null,
      overall: placeAmong(await matchStandings(app, stage), starterId),
      contest: contest && { ...contest, userId: starterId },
      look: lookOf(app, settings),
    },
  );
}

/** Reads once what all of a stage's boards show, and gives the function that draws each. */
export async function dealtDrawer(
  app: App,
  stage: Stage,
  rounds: readonly Round[],
): Promise<(round: Round) => Message> {
  const { standings, members, places } = app.store;
  const paid = new Map((await standings.creditsIn(stage)).map((credit) => [credit.userId, credit]));
  const names = await members.names(stage.placeId, present(rounds.map(({ starterId }) => starterId)));
  const settings = await places.settings(stage.placeId);
  const blocked = ownBlocklist(settings, stage.alphabet.language);
  const around = { names, leaders: [], dailyStreak: null, look: lookOf(app, settings) };
  const overall = await matchStandings(app, stage);
  const contest = await contestAfter(app, stage);
  return (round) => {
    const credits = present([paid.get(round.starterId ?? '')]);
    return boardMessage(sentencesFor(stage), project(round, stage, blocked), {
      ...around,
      credits,
      overall: placeAmong(overall, round.starterId),
      contest: contest && { ...contest, userId: round.starterId },
    });
  };
}

async function drawCard(app: App, stage: Stage): Promise<Message> {
  const { entrants, members } = app.store;
  const [lineup, all] = await Promise.all([
    entrants.lineup(stage.id, MOST_NAMES),
    stage.status === 'open' ? [] : entrants.standings(stage),
  ]);
  const standings = all.slice(0, TOP_FIVE);
  const named = [...Object.values(lineup).flatMap(({ first }) => first), ...standings].map(({ userId }) => userId);
  const names = await members.names(stage.placeId, named);
  return cardMessage(sentencesFor(stage), projectStage(stage), { lineup, standings, names });
}

/** A contest with seats as it stands now. */
async function contestOn(app: App, drawn: Stage): Promise<{ card: Card; field: Field }> {
  const { contests, members } = app.store;
  const stage = await onCard(app, drawn);
  const { contest, position, placeId, seats } = stage;
  const previous = position > 1 ? await contests.stage(stageIdAt(contest.id, position - 1)) : null;
  const field = {
    names: await members.names(placeId, present(seats.map(({ userId }) => userId))),
    progress: new Map(
      (stage.waiting ? [] : await contests.rounds(stage)).map((one) => [one.starterId, progressOf(one)]),
    ),
    ratingOf: seats.some(({ ratingChange }) => ratingChange !== null) ? await ratingsIn(app, stage) : null,
    previous: previous && projectStage(previous),
    wordNumber: await wordNumberOf(app, stage),
  };
  return { card: projectStage(stage), field };
}

const contestAfter = (app: App, stage: Stage | null) =>
  stage && stage.status !== 'open' && contestOf(stage.contest).pairing ? contestOn(app, stage) : null;

async function drawSeats(app: App, stage: Stage): Promise<Message> {
  const { card, field } = await contestOn(app, stage);
  const view = isOffered(stage) ? duelMessage : bracketMessage;
  return view(sentencesFor(stage), card, field);
}

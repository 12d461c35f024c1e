// Gathers what a card shows, and what a stage adds to its entrants' boards, and hands that to the views.
import type { App } from '../boards/app.js';
import { sentencesFor } from '../boards/display.js';
import { lookOf } from '../boards/draw.js';
import type { Message } from '../discord/reply.js';
import { contestOf, stageCount } from '../rules/contests/contest.js';
import { isOpen, isWaiting, type Stage, stageIdAt } from '../rules/contests/stage.js';
import type { Frame } from '../rules/deal.js';
import type { Round } from '../rules/round.js';
import { boardMessage } from '../views/board.js';
import { present } from '../views/parts.js';
import { project } from '../views/projection.js';
import { TOP_FIVE } from '../views/scores.js';
import { ownBlocklist } from '../words/blocklist.js';
import { wordNumberOf } from './settlement.js';
import { onCard, ratingsIn } from './stages.js';
import { bracketMessage } from './views/bracket.js';
import { duelMessage } from './views/duel.js';
import { pairedFrame, raceFrame } from './views/frame.js';
import { type Card, progressOf, projectStage, type SeatedCard } from './views/projection.js';
import { MOST_NAMES, raceMessage } from './views/race.js';

const SEATED_VIEWS = { 'head-to-head': duelMessage, bracket: bracketMessage };

const publicCard = async ({ store }: App, stage: Stage): Promise<Card> =>
  projectStage(stage, ownBlocklist(await store.places.settings(stage.placeId), stage.alphabet.language));

/** Whether a card that the bot posts there by itself may get through, as far as it knows. */
export const canPostIn = (app: App, { placeId, channelId }: Stage): boolean =>
  app.hasBot(placeId) && app.messages.mayPostIn(channelId);

export async function drawCard(app: App, stage: Stage): Promise<Message> {
  const { pairing } = contestOf(stage.contest);
  return pairing ? SEATED_VIEWS[pairing.card](sentencesFor(stage), await seatedCard(app, stage)) : drawRace(app, stage);
}

async function drawRace(app: App, stage: Stage): Promise<Message> {
  const { entrants, members } = app.store;
  const [lineup, all] = await Promise.all([
    entrants.lineup(stage.id, MOST_NAMES),
    isOpen(stage) ? [] : entrants.standings(stage),
  ]);
  const standings = all.slice(0, TOP_FIVE);
  const named = [...Object.values(lineup).flatMap(({ first }) => first), ...standings].map(({ userId }) => userId);
  const names = await members.names(stage.placeId, named);
  const card = { ...(await publicCard(app, stage)), canPost: canPostIn(app, stage) };
  return raceMessage(sentencesFor(stage), card, { lineup, standings, names });
}

/** A contest with seats as it stands now, whichever of its stages is given. */
async function seatedCard(app: App, given: Stage): Promise<SeatedCard> {
  const { stages, members } = app.store;
  const stage = await onCard(app, given);
  const { contest, position, placeId, seats } = stage;
  const previous = position > 1 ? await stages.find(stageIdAt(contest.id, position - 1)) : null;
  const rounds = isWaiting(stage) ? [] : await stages.rounds(stage);
  return {
    ...(await publicCard(app, stage)),
    names: await members.names(placeId, present(seats.map(({ userId }) => userId))),
    progress: new Map(rounds.map((round) => [round.starterId, progressOf(round)])),
    ratingOf: seats.some(({ ratingChange }) => ratingChange !== null) ? await ratingsIn(app, stage) : null,
    previous: previous && (await publicCard(app, previous)),
    wordNumber: await wordNumberOf(app, stage),
  };
}

/** Reads once what a stage adds to all of its boards, and gives the function that frames each. */
export async function framerFor(app: App, stage: Stage): Promise<(round: Round) => Frame> {
  const { contest, version, phase, facts } = stage;
  const [t, card] = [sentencesFor(stage), await publicCard(app, stage)];
  const status = isOpen(stage) ? 'open' : phase === 'closed' ? 'closed' : 'cancelled';
  const word = { status, version, meaning: facts.meaning } as const;
  if (contestOf(contest).pairing) {
    const afterwards = isOpen(stage) ? null : await seatedCard(app, stage);
    const wordNumber = await wordNumberOf(app, stage);
    return (round) => ({ ...pairedFrame(t, { ...card, wordNumber }, round, afterwards), word });
  }
  const hasStandings = !isOpen(stage) && stageCount(contest) > 1;
  const standings = hasStandings ? await app.store.entrants.standings(stage) : [];
  return (round) => ({ ...raceFrame(t, card, round, standings), word });
}

/** Reads once what these boards of a stage show, and gives the function that draws each. */
export async function boardDrawerFor(
  app: App,
  stage: Stage,
  rounds: readonly Round[],
): Promise<(round: Round) => Promise<Message>> {
  const { standings, members, places } = app.store;
  const { id, placeId, contest, alphabet } = stage;
  const paid = new Map((await standings.creditsIn(placeId, contest.id, id)).map((credit) => [credit.userId, credit]));
  const names = await members.names(placeId, present(rounds.map(({ starterId }) => starterId)));
  const settings = await places.settings(placeId);
  const blocked = ownBlocklist(settings, alphabet.language);
  const frameOf = await framerFor(app, stage);
  return async (round) => {
    const board = project(round, { frame: frameOf(round), blocked });
    const credits = present([paid.get(round.starterId ?? '')]);
    const look = await lookOf(app, settings, round);
    return boardMessage(sentencesFor(stage), board, { names, credits, look, leaders: [], daily: null });
  };
}

// Gathers what a round's message shows, and hands it to the view.
import type { Message } from '../discord/reply.js';
import { dailyStreak } from '../rules/calendar.js';
import { matchRaceId, placings } from '../rules/race.js';
import { isPrivate, type Round, setterOf } from '../rules/round.js';
import type { Credit } from '../store/results.js';
import type { Surroundings } from '../views/board-state.js';
import { boardMessage } from '../views/board.js';
import { present } from '../views/parts.js';
import { raceMessage, TOP_FIVE } from '../views/race.js';
import type { App } from './app.js';
import { project } from './project.js';

/** `credits` saves a read when the caller has just stored them. */
export function draw(app: App, round: Round, credits?: Credit[]): Promise<Message> {
  return round.mode === 'race' ? drawRace(app, round) : drawBoard(app, round, credits);
}

async function drawBoard(app: App, round: Round, known: Credit[] | undefined): Promise<Message> {
  const { rounds, standings, members, servers } = app.store;
  const { guildId, starterId, day } = round;
  const over = round.status !== 'open';
  const chained = round.position > 1 && !isPrivate(round.mode) && (over || round.moves.length === 0);

  const { mask, gentle, pictures } = await servers.settings(guildId);
  const race = over && round.raceId ? await rounds.find(round.raceId) : null;
  const credits = over ? (known ?? (await standings.creditsOf(round.id))) : [];
  const leaders = chained ? await standings.leaders(guildId, round.seriesId, TOP_FIVE) : [];
  const named = [
    setterOf(round),
    round.moves.at(-1)?.playerId,
    ...[...credits, ...leaders].map(({ userId }) => userId),
  ];

  return boardMessage(project(round, race), {
    credits,
    leaders,
    names: await members.names(guildId, present(named)),
    dailyStreak: over && day && starterId ? dailyStreak(await standings.dailyRecord(guildId, starterId), day) : null,
    place: race?.status === 'closed' && round.status === 'won' ? await placeIn(app, race, starterId) : null,
    look: { mask, gentle, pictures: pictures ? app.pictures : null },
  });
}

async function placeIn(app: App, race: Round, userId: string | null): Promise<Surroundings['place']> {
  const field = placings(await app.store.rounds.racersOf([race.id]));
  return { rank: 1 + field.findIndex((placing) => placing.userId === userId), of: field.length };
}

async function drawRace(app: App, race: Round): Promise<Message> {
  const open = race.status === 'open';
  // The race's own row changes only when it ends. Until then, whatever is read later is newer.
  const version = open ? performance.now() : Infinity;
  const sofar = Array.from({ length: race.position }, (_, n) => matchRaceId(race.seriesId, n + 1));
  const boards = await app.store.rounds.racersOf(open ? [race.id] : sofar);
  const own = boards.filter((board) => board.raceId === race.id);
  const match = placings(boards);
  return raceMessage({
    race: project(race),
    placings: placings(own),
    match,
    names: await app.store.members.names(
      race.guildId,
      match.map(({ userId }) => userId),
    ),
    version,
  });
}

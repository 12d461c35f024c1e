import { actorOf } from '../discord/actor.js';
import type { Control } from '../discord/handlers.js';
import { note } from '../discord/reply.js';
import { finishRace, matchRaceId, openRacer, racerId } from '../rules/race.js';
import { NOTES } from '../views/notes.js';
import { advance, settle, withLock } from './advance.js';
import type { App } from './app.js';
import { followRace } from './boards.js';
import { draw } from './draw.js';
import { startRound } from './start.js';
import { answerTap } from './tap.js';

/** Gives the player their own board: a new one while the race is open, or the one that they already have. */
export const join: Control<App> = async (interaction, [raceId = ''], app) => {
  const { rounds, members } = app.store;
  const actor = actorOf(interaction);
  await members.remember(actor);
  const wasOpen = await withLock(app, raceId, async () => {
    const race = await rounds.find(raceId);
    if (race?.status !== 'open') return false;
    if (app.now() < (race.deadline ?? 0)) await rounds.create(openRacer(race, actor.id, app.now()));
    return true;
  });
  if (wasOpen) followRace(app, raceId);

  const own = await settle(app, racerId(raceId, actor.id));
  return note(own ? await draw(app, own) : NOTES.raceClosed);
};

export const finish: Control<App> = async (interaction, [raceId = ''], app) => {
  const advanced = await advance(app, raceId, (race) => finishRace(race, actorOf(interaction), app.now()));
  return answerTap(app, interaction, advanced);
};

export const next: Control<App> = async (interaction, [raceId = ''], app) => {
  const race = await app.store.rounds.find(raceId);
  if (!race) return note(NOTES.gone);
  const { seriesId, asked } = race;
  const position = race.position + 1;
  // Whoever started the match stays its host, whoever calls the next word.
  const series = {
    id: matchRaceId(seriesId, position),
    seriesId,
    position,
    starterId: race.starterId ?? interaction.user.id,
  };
  return startRound(app, interaction, { mode: 'race', asked, series });
};

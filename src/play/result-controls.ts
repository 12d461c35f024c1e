// The controls of a finished round.
import { actorOf } from '../discord/actor.js';
import type { Control } from '../discord/handlers.js';
import { note, post } from '../discord/reply.js';
import { gameOf, isPrivate } from '../rules/round.js';
import { loadSolver } from '../solver/load.js';
import { review as reviewGame } from '../solver/review.js';
import { reviewMessage } from '../views/computer.js';
import { explain, NOTES } from '../views/notes.js';
import { shareMessage } from '../views/scores.js';
import { settle } from './advance.js';
import type { App } from './app.js';
import { isRevealed, project } from './project.js';
import { following } from './slots.js';
import { DRAWN_MODES, startRound } from './start.js';
import { askForSecret, asFormMode, readStrikes } from './supplied.js';

export const again: Control<App> = async (interaction, [roundId = ''], app) => {
  const previous = await app.store.rounds.find(roundId);
  const mode = DRAWN_MODES.find((drawn) => drawn === previous?.mode);
  if (!previous || !mode) return note(NOTES.gone);
  // A race's series is its match, which is over.
  return startRound(app, interaction, {
    mode,
    asked: previous.asked,
    series: following(mode === 'race' ? null : previous),
  });
};

/** Play again, where that takes a new secret. */
export const compose: Control<App> = (interaction, [previousId = '', modeName, strikes], app) => {
  const mode = asFormMode(modeName);
  return mode ? askForSecret(app, interaction, { mode, strikes: readStrikes(strikes), previousId }) : note(NOTES.gone);
};

export const review: Control<App> = async (interaction, [roundId = ''], app) => {
  const round = await app.store.rounds.find(roundId);
  if (!round) return note(NOTES.gone);
  if (isPrivate(round.mode) && round.starterId !== interaction.user.id) return note(explain({ refused: 'not-yours' }));
  const race = round.raceId ? await settle(app, round.raceId) : null;
  if ((race ?? round).status === 'open') return note(NOTES.reviewTooSoon);
  if (!isRevealed(round, race) || round.mode === 'digits' || round.mode === 'race') return note(NOTES.noReview);
  return note(reviewMessage(round.secret, round.mode === 'evil', await reviewGame(await loadSolver(), gameOf(round))));
};

export const share: Control<App> = async (interaction, [roundId = ''], app) => {
  const round = await app.store.rounds.find(roundId);
  const { id, name } = actorOf(interaction);
  return round?.starterId === id ? post(shareMessage(project(round), name)) : note(NOTES.gone);
};

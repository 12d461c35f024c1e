// What is played for a fixture. Tests find the messages by the names that the scenes give them.
import { PERIODS } from '../../src/rules/calendar.js';
import type { Recorder } from './recorder.js';
import { finishedContests, openContests, pausedTournament } from './scenes/contests.js';
import { decks, homework } from './scenes/learning.js';
import { club, dailyPosts, placesWithoutBot, removedServer, school } from './scenes/places.js';
import { finishedRaces, lastCall, lesson, openRaces } from './scenes/races.js';
import {
  directMessages,
  erasure,
  finishedRounds,
  openRounds,
  openVote,
  questions,
  yesterday,
} from './scenes/rounds.js';
import { ARENA, CLUB_MANAGER, DAY, DM, GROUP, SCHOOL, WITHOUT_BOT } from './scenes/steps.js';

export async function playScenes(on: Recorder): Promise<void> {
  await removedServer(on);
  await on.sleep(9 * DAY);
  await yesterday(on);
  await dailyPosts(on);
  await club(on);
  await school(on);
  await homework(on);
  await decks(on);
  await placesWithoutBot(on);
  await finishedRounds(on);
  await finishedRaces(on);
  await lesson(on);
  await finishedContests(on);
  await directMessages(on);
  await erasure(on);
  await openRounds(on);
  await questions(on);
  // These must still be under way at the end, so the sooner one runs out, the later it comes.
  await openVote(on);
  await openContests(on);
  await openRaces(on);
  await pausedTournament(on);
  await lastCall(on);
  await answers(on);
}

async function answers(on: Recorder): Promise<void> {
  for (const name of ['Ada', 'Bo', 'Eve']) {
    for (const seat of [{}, DM]) await on.keepAnswer(on.player(name, seat), 'stats');
  }
  const ada = on.player('Ada');
  for (const period of PERIODS) await on.keepAnswer(ada, 'leaderboard', { period });
  on.keep('leaderboard', ada, await on.shown(ada.command('leaderboard')));
  on.keep('season leaderboard', ada, await on.shown(ada.command('leaderboard', { season: 1 })));

  const mia = on.player('Mia', CLUB_MANAGER);
  for (const season of [1, 2]) await on.keepAnswer(mia, 'leaderboard', { season });
  for (const command of ['stats', 'settings show', 'settings lists']) await on.keepAnswer(mia, command);
  await on.keepAnswer(mia, 'settings lists', { name: 'birds' });

  const teacher = on.player('Mia', { ...SCHOOL, moderator: true });
  for (const command of ['settings show', 'settings lists']) await on.keepAnswer(teacher, command);
  await on.keepAnswer(teacher, 'settings lists', { name: 'unit' });

  for (const name of ['Ada', 'Bo', 'Cy', 'Di', 'Gus', 'Hal']) await on.keepAnswer(on.player(name, ARENA), 'stats');
  const manager = on.player('Mia', { ...ARENA, moderator: true });
  await on.keepAnswer(manager, 'leaderboard', { period: 'rating' });
  await on.keepAnswer(manager, 'settings show');

  for (const seat of [GROUP, WITHOUT_BOT]) {
    for (const command of ['stats', 'leaderboard']) await on.keepAnswer(on.player('Ada', seat), command);
  }
  await on.keepAnswer(ada, 'stats', { everywhere: true });
}

// A class with a teacher and a list.
import { openBoard } from './boards.js';
import { fileOf } from './lessons.js';
import { startWorld } from './world.js';

export const WORDS = { mesa: 'table', gato: 'cat', luna: 'moon' };

/** It is Wednesday, 10 March 2027, at noon. */
export async function classroom({ seat, ...more } = {}) {
  const world = await startWorld(more);
  const teacher = world.player('Teacher', { ...seat, moderator: true });
  await teacher.command('settings words', { name: 'unit', language: 'es', file: fileOf(WORDS) });
  const set = async (options) => {
    const reply = await teacher.command('homework', { list: 'unit', due: 'Friday', ...options });
    await world.idle();
    return reply;
  };
  return { world, teacher, set };
}

export const start = (pupil, card) => openBoard(pupil, card, 'Start');
export const finishedOn = (card) => Number(/Finished: \*\*(\d+)/.exec(card.text)[1]);
export const rowsOf = ({ message }) => message.files[0].bytes.toString().trim().split('\r\n');

export const remindersFor = (player) => player.screen.filter((message) => message.isUnprompted);

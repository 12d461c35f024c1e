// Makes up a class that has done its homework, for the report to work through.
import type { Attempt, Pupil } from '../../src/generated/sqlite/client.js';
import { MAX_HOMEWORK_WORDS } from '../../src/rules/homework.js';
import { idFor } from '../../src/sandbox/discord/ids.js';
import { reading } from '../../src/store/database/sqlite/file.js';
import { fillStore } from './store-file.js';

const MISSES = ['', 'b', 'b c f', 'b c f g j k'];

/** Has this many pupils finish the one homework in a stopped bot's store, which has the most words allowed. */
export function writePupils(file: string, pupils: number): void {
  const query = 'SELECT "id" AS "homeworkId", "placeId" FROM "Homework"';
  const homework = reading(file, (store) => store.prepare<[], Pick<Pupil, 'homeworkId' | 'placeId'>>(query).get());
  if (!homework) throw new Error('No homework was set.');
  fillStore(file, (insert) => {
    for (let n = 0; n < pupils; n++) {
      const name = `A pupil with a long name, no ${n}`;
      const whose = { ...homework, userId: idFor('user', name) };
      insert('Member', { placeId: whose.placeId, userId: whose.userId, name });
      insert('Pupil', { ...whose, done: MAX_HOMEWORK_WORDS, finishedAt: new Date() } satisfies Pupil);
      for (let position = 1; position <= MAX_HOMEWORK_WORDS; position++) {
        const misses = MISSES[(n + position) % MISSES.length] ?? '';
        const solved = misses !== MISSES.at(-1);
        insert('Attempt', { ...whose, position, solved, misses, milliseconds: 12_345 } satisfies Attempt);
      }
    }
  });
}

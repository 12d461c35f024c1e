// Long reads and deletions go a page at a time, since SQLite would otherwise hold up every game for seconds.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { raw, type Sql } from '@prisma/client/runtime/client';
import type { Db } from './database/open.js';

export const PAGE = 250;

/** The primary key of each table whose rows belong to a place. */
export const PLACES_KEYS = {
  Waiter: '"channelId", "kind", "subject"',
  Autoplay: '"channelId"',
  Round: '"id"',
  Stage: '"id"',
  Contest: '"id"',
  Seat: '"contestId", "number"',
  Vote: '"roundId", "userId"',
  Rating: '"userId", "placeId"',
  Standing: '"placeId", "period", "userId"',
  Result: '"roundId", "userId"',
  Member: '"userId", "placeId"',
  Phrase: '"id"',
  WordList: '"placeId", "name"',
  Upload: '"id"',
  Feedback: '"id"',
  Correction: '"id"',
  DailyWord: '"placeId", "day"',
  DailyPost: '"placeId"',
  WeeklyEvent: '"id"',
  Champion: '"placeId"',
  Crown: '"placeId", "userId"',
  Activity: '"placeId", "week", "topic"',
  Attempt: '"homeworkId", "userId", "position"',
  Pupil: '"homeworkId", "userId"',
  HomeworkWord: '"homeworkId", "speaks", "position"',
  Homework: '"id"',
};

const KEYS = { ...PLACES_KEYS, Card: '"deckId", "key"' };

/** Repeats a write that is limited to a page until it finds nothing left. */
async function inPages(write: () => Promise<number>): Promise<void> {
  while ((await write()) === PAGE) await nextTurn();
}

export function deleteInPages(db: Db, table: keyof typeof KEYS, which: Sql): Promise<void> {
  const [name, key] = [raw(`"${table}"`), raw(KEYS[table])];
  return inPages(
    () =>
      db.$executeRaw`DELETE FROM ${name} WHERE (${key}) IN (SELECT ${key} FROM ${name} WHERE ${which} LIMIT ${PAGE})`,
  );
}

/** The `settings` must take a row out of `which`. */
export function updateInPages(db: Db, table: keyof typeof KEYS, settings: Sql, which: Sql): Promise<void> {
  const [name, key] = [raw(`"${table}"`), raw(KEYS[table])];
  return inPages(
    () =>
      db.$executeRaw`UPDATE ${name} SET ${settings} WHERE (${key}) IN (SELECT ${key} FROM ${name} WHERE ${which} LIMIT ${PAGE})`,
  );
}

/** `read` gives the page after an item, or the first. */
export async function* pagesOf<Item>(read: (last: Item | undefined) => Promise<Item[]>): AsyncGenerator<Item> {
  for (let page = await read(undefined); page.length > 0; page = await read(page.at(-1))) {
    yield* page;
    await nextTurn();
  }
}

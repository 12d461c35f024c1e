// A stand-in for a busy bot. It stores members in pairs until it is killed, and prints each pair's number once stored.
import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase } from '../../src/store/database/open.js';

const { db } = await openDatabase(process.argv[2]);
for (let pair = 1; ; pair++) {
  const halves = ['a', 'b'].map((placeId) => ({ placeId, userId: String(pair), name: 'Pair' }));
  await db.$transaction(halves.map((data) => db.member.create({ data })));
  console.log(pair);
  await sleep(2);
}

// All the SQL of these tests that knows the bot's tables and columns.
import { runSql } from '../database/fixtures.js';

/** Reads a store that is not yet migrated, so it never changes. */
const FORMAT_1 = {
  ...unmoved('guildId'),
  rounds: `SELECT "id", "guildId" AS "place", "raceId" AS "race", ${roundColumns()} FROM "Round" WHERE "mode" <> 'race'`,
  races: `SELECT "id", "secret" FROM "Round" WHERE "mode" = 'race'`,
  servers: `SELECT "id" FROM "Server" WHERE "id" <> 'dm'`,
};

/** Update this with each migration. Every query must give the same rows as its namesake above. */
function queriesOfToday() {
  return {
    ...unmoved('placeId'),
    rounds: `SELECT "id", "placeId" AS "place", "stageId" AS "race", ${roundColumns()} FROM "Round"`,
    races: `SELECT "id", "secret" FROM "Stage"`,
    servers: `SELECT "id" FROM "Place" WHERE "id" NOT LIKE '%:%'`,
  };
}

function roundColumns() {
  return `"mode", "status", "channelId", "messageId", "starterId", "day", "secret", "meaning", "category", "difficulty",
    "clue", "counts", "ranked", "hinted", "maxStrikes", "moves", "startedAt", "touchedAt", "askedStrikes"`;
}

function unmoved(placeColumn) {
  const select = (columns, table) => `SELECT "${placeColumn}" AS "place", ${columns} FROM "${table}"`;
  return {
    results: select('"roundId", "userId", "ranked", "won", "points", "credited", "hits", "misses", "at"', 'Result'),
    standings: select(
      '"period", "userId", "points", "lonePoints", "played", "wins", "hits", "misses", "streak", "bestStreak"',
      'Standing',
    ),
    members: select('"userId", "name", "computerGames", "stumped"', 'Member'),
    wordLists: select('"name", "ranked", "size", "words"', 'WordList'),
    dailyWords: select('"day", "word", "meaning", "category", "difficulty"', 'DailyWord'),
  };
}

/** However direct messages are divided into places, their rows count as those of one. */
const withPlainPlace = (row) => ('place' in row && !/^\d+$/.test(row.place) ? { ...row, place: 'dm' } : row);

async function read(url, sql) {
  const rows = (await runSql(url, sql)).map((row) => JSON.stringify(withPlainPlace(row)));
  return rows.sort().map((row) => JSON.parse(row));
}

async function readAll(url, queries) {
  const census = {};
  for (const [name, sql] of Object.entries(queries)) census[name] = await read(url, sql);
  // A day's word may be copied to each person who played it.
  census.dailyWords = [...new Map(census.dailyWords.map((row) => [JSON.stringify(row), row])).values()];
  return census;
}

export const censusOfRelease = (url) => readAll(url, FORMAT_1);
export const censusOfToday = (url) => readAll(url, queriesOfToday());
export const rowsOfToday = (url, name) => read(url, queriesOfToday()[name]);

// Starts today's bot on all that a release left behind. scripts/release-fixture records that, and names its messages.
import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { InteractionType, MessageFlags } from 'discord.js';
import pg from 'pg';
import { expect } from 'vitest';
import { controlsOf, Message } from '../../src/sandbox/discord/message.js';
import { Player } from '../../src/sandbox/index.js';
import { formData } from '../../src/sandbox/player/form-answers.js';
import { emptyDatabase } from '../database/fixtures.js';
import { titleOf } from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { SECOND, startWorld } from '../support/world.js';
import { asMigrated, censusOfRelease, keyOf, rowsOfToday } from './census.js';

/** The secret of every round in a fixture, but for the digits and those in other languages. */
export const WORD = 'plethora';
/** The only word that today's bot can draw, so a stored word cannot pass for a new one. */
export const NEW_WORD = 'lantern';

/** The server of the duels, the tournaments and the vote. */
export const ARENA = { server: 'Arena' };

export const FORMATS = [1, 2];

/** Each format on each database, for `describe.each`. */
export const FIXTURES = FORMATS.flatMap((format) =>
  DATABASES.map((database) => ({ format, database, name: `format ${format} on ${database.name}` })),
);

export const fixturesSince = (first) => FIXTURES.filter(({ format }) => format >= first);

const read = (format, file) => readFileSync(new URL(`format-${format}/${file}`, import.meta.url), 'utf8');
const readLines = (format, file) =>
  read(format, file)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

export const releasedCommands = (format) => readLines(format, 'commands.jsonl');

export const recordsOf = ({ format, database }, kind) =>
  readLines(format, `${database.name.toLowerCase()}.jsonl`).filter((record) => record.kind === kind);

export const prefixOf = (customId) => customId.split(':')[0];

/** The address of a store as the release left it, for the length of one test. */
export async function releasedStore(fixture) {
  const url = await emptyDatabase(fixture.database);
  await loadStore(fixture, url);
  return url;
}

async function loadStore({ format, database }, url) {
  const sql = read(format, `${database.name.toLowerCase()}.sql`);
  if (url.startsWith('file:')) return void new Sqlite(url.slice('file:'.length)).exec(sql).close();
  const client = new pg.Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

function repost(discord, { id, owner, seat, private: hidden, content, embeds, components }) {
  const person = new Player(discord, owner, seat);
  const message = new Message(person.channel, { person }, hidden ? MessageFlags.Ephemeral : 0);
  discord.messages.post(Object.assign(message, { id }), { body: { content, embeds, components }, uploads: [] });
}

/** A world in which the bot was upgraded five seconds after the release's last move. */
export async function upgradedWorld(fixture) {
  const { format, database } = fixture;
  const [{ time, servers }] = recordsOf(fixture, 'end');
  const [messages, forms] = [recordsOf(fixture, 'message'), recordsOf(fixture, 'form')];
  let before;
  const world = await startWorld({
    database,
    words: [NEW_WORD],
    startTime: time + 5 * SECOND,
    async prepare({ discord, databaseUrl }) {
      await loadStore(fixture, databaseUrl);
      before = await censusOfRelease(format, databaseUrl);
      discord.allowUserInstall();
      // The recorded daily posts ping this role, so the servers still have it.
      for (const name of servers) discord.server(name).role('Players');
      for (const record of messages) repost(discord, record);
    },
  });

  /** A message that the release posted. Its taps send the release's ids, even once today's bot has redrawn it. */
  function posted(name) {
    const record = messages.find((one) => one.name === name) ?? expect.unreachable(`No message is named ${name}.`);
    const message = world.discord.messages.find(record.id);
    const owner = world.player(record.owner, record.seat);
    const controls = controlsOf(record.components);
    const tap = (label, player = owner) => player.tap(message, label, record);
    return {
      message,
      owner,
      controls,
      roundId: controls[0]?.customId.split(':')[1],
      tap,

      /** Taps the control whose custom id has this prefix, whatever the language of its label. */
      press: (prefix, player) =>
        tap(
          controls.find(({ customId }) => prefixOf(customId) === prefix),
          player,
        ),

      /** Taps whichever keys of the secret were left, and expects that to win. */
      async win(player = owner, secret = WORD, won = /won/) {
        const left = controls.filter(({ label, disabled }) => !disabled && secret.includes(label.toLowerCase()));
        for (const key of left) await tap(key, player);
        expect(titleOf(message), name).toMatch(won);
      },
    };
  }

  /** Submits a form that the release opened. */
  function submit(name, ...answers) {
    const { owner, seat, form, sourceId } = forms.find((one) => one.name === name);
    const source = sourceId && world.discord.messages.find(sourceId);
    const player = world.player(owner, seat);
    return player.send(InteractionType.ModalSubmit, formData(form, answers, player), { source });
  }

  const rows = (name) => rowsOfToday(format, world.databaseUrl, name);

  /** The results that were written since the upgrade. Those of the release must all stand as they were. */
  async function newResults() {
    const results = await rows('results');
    const kept = asMigrated(format, before).results;
    const old = new Set(kept.map(keyOf));
    expect(results.filter((row) => old.has(keyOf(row)))).toEqual(kept);
    return results.filter((row) => !old.has(keyOf(row)));
  }

  return { ...world, format, before, posted, submit, rows, newResults };
}

// Starts today's bot on all that a release left behind. scripts/release-fixture records that, and names its messages.
import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { InteractionType, MessageFlags } from 'discord.js';
import pg from 'pg';
import { expect } from 'vitest';
import { controlsOf, Message } from '../../src/sandbox/discord/message.js';
import { Player } from '../../src/sandbox/index.js';
import { formData } from '../../src/sandbox/player/form-answers.js';
import { titleOf } from '../support/boards.js';
import { SECOND, startWorld } from '../support/world.js';
import { censusOfRelease } from './census.js';

/** The secret of every round in the fixture, but for the digits. */
export const WORD = 'plethora';
/** The only word that today's bot can draw, so a stored word cannot pass for a new one. */
export const NEW_WORD = 'lantern';

const read = (file) => readFileSync(new URL(`format-1/${file}`, import.meta.url), 'utf8');
const readLines = (file) =>
  read(file)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

export const releasedCommands = () => readLines('commands.jsonl');

export const recordsOf = (database, kind) =>
  readLines(`${database.name.toLowerCase()}.jsonl`).filter((record) => record.kind === kind);

export async function loadStore(database, url) {
  const sql = read(`${database.name.toLowerCase()}.sql`);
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
export async function upgradedWorld(database) {
  const [{ time, servers }] = recordsOf(database, 'end');
  const [messages, forms] = [recordsOf(database, 'message'), recordsOf(database, 'form')];
  let before;
  const world = await startWorld({
    database,
    words: [NEW_WORD],
    startTime: time + 5 * SECOND,
    async prepare({ discord, databaseUrl }) {
      await loadStore(database, databaseUrl);
      before = await censusOfRelease(databaseUrl);
      for (const name of servers) discord.server(name);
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

      /** Taps whichever keys of the secret were left, and expects that to win. */
      async win(player = owner, secret = WORD) {
        const left = controls.filter(({ label, disabled }) => !disabled && secret.includes(label.toLowerCase()));
        for (const key of left) await tap(key, player);
        expect(titleOf(message), name).toMatch(/won/);
      },
    };
  }

  /** Submits a form that the release opened. */
  function submit(name, ...answers) {
    const { owner, seat, form, sourceId } = forms.find((one) => one.name === name);
    const source = sourceId && world.discord.messages.find(sourceId);
    const data = formData(form, answers, world.discord.cdn);
    return world.player(owner, seat).send(InteractionType.ModalSubmit, data, { source });
  }

  return { ...world, before, posted, submit };
}

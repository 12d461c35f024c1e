// Starts the rounds whose word the bot draws.
import type { BaseInteraction } from 'discord.js';
import { type Actor, actorOf } from '../discord/actor.js';
import { note, type Reply } from '../discord/reply.js';
import { RACE_MS } from '../rules/race.js';
import { isPrivate, openRound, type Round, type Wishes } from '../rules/round.js';
import { channelSlot, soloSlot } from '../rules/slots.js';
import { EVIL_STRIKES } from '../solver/evil.js';
import { NOTES, noWords } from '../views/notes.js';
import { chooseWord } from '../words/choose.js';
import type { App } from './app.js';
import { postBoard } from './boards.js';
import { draw } from './draw.js';
import { ofEvilLength } from './evil.js';
import { channelGate } from './gates.js';
import { categoriesOf, poolFor } from './pools.js';
import { claim, holderOf, newRoundId } from './slots.js';

const JUST_BEGUN_MS = 30_000;

export const DRAWN_MODES = ['together', 'solo', 'race', 'evil'] as const;

export interface Start {
  readonly mode: (typeof DRAWN_MODES)[number];
  readonly asked: Wishes;
  /** Its place in a chain or a match, if it is not the first. */
  readonly series?: Partial<Round>;
}

/** Replies with a new round's board, or with that of the round that is in its way. */
export async function startRound(app: App, interaction: BaseInteraction, start: Start): Promise<Reply> {
  const elsewhere = await channelGate(app, interaction);
  if (elsewhere) return elsewhere;

  const actor = actorOf(interaction);
  const dealt = await deal(app, actor, start);
  if (typeof dealt === 'string') {
    const slot = start.mode === 'solo' ? soloSlot(actor.guildId, actor.id) : channelSlot(actor.channelId);
    const running = await holderOf(app, slot);
    return running ? bringBack(app, interaction, running) : note(dealt);
  }
  const round = await claim(app, dealt);
  if (round === dealt) return postBoard(app, round, await draw(app, round));
  return round.status === 'open' ? bringBack(app, interaction, round) : note(NOTES.wordPlayed);
}

async function bringBack(app: App, interaction: BaseInteraction, round: Round): Promise<Reply> {
  // Half a crowd taps Play again, and the board should not jump for each of them.
  const justBegun = !isPrivate(round.mode) && app.now() - round.startedAt < JUST_BEGUN_MS;
  if (justBegun && interaction.isButton()) return note(NOTES.justBegun);
  return postBoard(app, round, { ...(await draw(app, round)), content: NOTES.running });
}

/** A new round, or the reason why there is no word for it. */
async function deal(app: App, actor: Actor, { mode, asked, series }: Start): Promise<Round | string> {
  const { guildId, channelId } = actor;
  const settings = await app.store.servers.settings(guildId);
  const evil = mode === 'evil';
  // Evil mode is balanced on all difficulties together, and on a limit of its own.
  const defaults = evil ? { ...settings, difficulty: null, strikes: EVIL_STRIKES } : settings;

  const { entries, filter, ranked } = await poolFor(app, guildId, asked, defaults);
  if (entries.length === 0) return noWords(filter, await categoriesOf(app, guildId));
  const { word, meaning, difficulty, category } = await chooseWord(
    evil ? ofEvilLength(entries, app.random) : entries,
    (words) => app.store.rounds.lastSeen(channelId, words),
    app.random,
  );

  const now = app.now();
  return openRound(
    {
      id: newRoundId(now),
      mode,
      guildId,
      channelId,
      starterId: actor.id,
      secret: word,
      meaning,
      difficulty,
      // An evil round's category is that of its whole pool, which it draws on again at each guess.
      category: evil ? filter.category : category,
      ranked,
      maxStrikes: asked.strikes ?? defaults.strikes,
      deadline: mode === 'race' ? now + RACE_MS : null,
      asked,
      ...series,
    },
    now,
  );
}

import type { BaseInteraction } from 'discord.js';
import { type Actor, actorOf } from '../discord/actor.js';
import { note, type Reply } from '../discord/reply.js';
import { dayAt } from '../rules/calendar.js';
import { DEFAULT_STRIKES, openRound, type Round } from '../rules/round.js';
import { dailySlot } from '../rules/slots.js';
import type { Entry } from '../rules/word.js';
import { noWords } from '../views/notes.js';
import { chooseWord } from '../words/choose.js';
import type { App } from './app.js';
import { postBoard } from './boards.js';
import { draw } from './draw.js';
import { channelGate } from './gates.js';
import { poolOf } from './pools.js';
import { claim, holderOf, newRoundId } from './slots.js';

const EVERY_WORD = { category: null, difficulty: null };

/** Replies with the player's board for today, whether new, running or finished. */
export async function playDaily(app: App, interaction: BaseInteraction): Promise<Reply> {
  const elsewhere = await channelGate(app, interaction);
  if (elsewhere) return elsewhere;
  const actor = actorOf(interaction);
  const day = dayAt(app.now(), (await app.store.servers.settings(actor.guildId)).timeZone);
  const round = (await holderOf(app, dailySlot(actor.guildId, actor.id, day))) ?? (await startDaily(app, actor, day));
  return round ? postBoard(app, round, await draw(app, round)) : note(noWords(EVERY_WORD, []));
}

async function startDaily(app: App, { id: starterId, guildId, channelId }: Actor, day: string): Promise<Round | null> {
  const entry = await wordOfTheDay(app, guildId, day);
  if (!entry) return null;
  const { word: secret, meaning, category, difficulty } = entry;
  const now = app.now();
  const place = { id: newRoundId(now), guildId, channelId, starterId, day };
  // The limit ignores the server's setting, so that everyone's try is the same even if that changes at noon.
  const terms = { ranked: true, maxStrikes: DEFAULT_STRIKES };
  return claim(app, openRound({ mode: 'daily', ...place, ...terms, secret, meaning, category, difficulty }, now));
}

async function wordOfTheDay(app: App, guildId: string, day: string): Promise<Entry | null> {
  const { dailyWords } = app.store;
  const drawn = await dailyWords.find(guildId, day);
  if (drawn) return drawn;
  const { entries } = await poolOf(app, guildId, EVERY_WORD);
  if (entries.length === 0) return null;
  const entry = await chooseWord(entries, (words) => dailyWords.lastSeen(guildId, words), app.random);
  return dailyWords.propose(guildId, day, entry);
}

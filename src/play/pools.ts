// Which words a round draws from.
import { fold } from '../rules/letters.js';
import type { Wishes } from '../rules/round.js';
import { ANY } from '../rules/settings.js';
import type { Entry, Filter } from '../rules/word.js';
import type { App } from './app.js';

export interface Pool {
  readonly filter: Filter;
  readonly entries: readonly Entry[];
  readonly ranked: boolean;
}

/** A category or a list's name, however it was typed. */
export const readCategory = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .toLowerCase();

export async function categoriesOf(app: App, guildId: string): Promise<string[]> {
  const own = await app.store.wordLists.index(guildId);
  return [...new Set([...own.map((list) => list.name), ...app.answers.categories])];
}

/** A server's own list hides a built-in category of the same name. */
export async function poolOf(app: App, guildId: string, filter: Filter): Promise<Pool> {
  const { blockedWords } = await app.store.servers.settings(guildId);
  const list = filter.category ? await app.lists.find(guildId, filter.category) : null;
  const matching = (list?.words ?? app.answers).pool(filter);
  const blocked = new Set(blockedWords);
  const entries = blocked.size > 0 ? matching.filter((entry) => !blocked.has(fold(entry.word))) : matching;
  return { filter, entries, ranked: list?.ranked ?? true };
}

/** What the starter asked for always holds. The server's defaults give way where they would leave no word. */
export async function poolFor(app: App, guildId: string, asked: Wishes, defaults: Filter): Promise<Pool> {
  const insisted = { category: asked.category === ANY ? null : asked.category, difficulty: asked.difficulty };
  const category = asked.category ? insisted.category : defaults.category;
  const difficulty = asked.difficulty ?? defaults.difficulty;
  for (const filter of [
    { category, difficulty },
    { ...insisted, category },
    { ...insisted, difficulty },
  ]) {
    const pool = await poolOf(app, guildId, filter);
    if (pool.entries.length > 0) return pool;
  }
  return poolOf(app, guildId, insisted);
}

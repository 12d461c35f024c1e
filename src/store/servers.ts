import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { Server } from '../generated/sqlite/client.js';
import type { Settings } from '../rules/settings.js';
import type { Db } from './database/open.js';

const split = (text: string): string[] => (text ? text.split(' ') : []);

function fromRow(row: Server): Settings {
  return { ...row, channelIds: split(row.channelIds), blockedWords: split(row.blockedWords) };
}

export class Servers {
  /** A server's events all reach one process, so that process sees every change to its settings. */
  readonly #settings = new LRUCache<string, Promise<Settings>>({ max: 5000, ttl: 10 * 60_000 });
  readonly #oneChange = pLimit(1);

  constructor(private readonly db: Db) {}

  settings(id: string): Promise<Settings> {
    const known = this.#settings.get(id);
    if (known) return known;
    const loading = this.#load(id);
    this.#settings.set(id, loading);
    loading.catch(() => this.#settings.delete(id));
    return loading;
  }

  change(id: string, edit: (current: Settings) => Partial<Settings>): Promise<Settings> {
    return this.#oneChange(async () => {
      const { channelIds, blockedWords, ...same } = edit(await this.settings(id));
      const data = { ...same, channelIds: channelIds?.join(' '), blockedWords: blockedWords?.join(' ') };
      try {
        return fromRow(await this.db.server.update({ where: { id }, data }));
      } finally {
        this.#settings.delete(id);
      }
    });
  }

  /** Every server that has data here, and when the bot was removed from it. */
  all(): Promise<Pick<Server, 'id' | 'removedAt'>[]> {
    return this.db.server.findMany({ select: { id: true, removedAt: true } });
  }

  async markRemoved(id: string, at: number): Promise<void> {
    await this.db.server.updateMany({ where: { id, removedAt: null }, data: { removedAt: new Date(at) } });
  }

  async markPresent(id: string): Promise<void> {
    await this.db.server.updateMany({ where: { id }, data: { removedAt: null } });
  }

  forget(): void {
    this.#settings.clear();
  }

  /** The row is made on first use: it is how the sweep knows that a server has data to delete. */
  async #load(id: string): Promise<Settings> {
    const row = await this.db.server.findUnique({ where: { id } });
    return fromRow(row ?? (await this.db.server.upsert({ where: { id }, create: { id }, update: { id } })));
  }
}

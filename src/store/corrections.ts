import type { Correction } from '../generated/sqlite/client.js';
import type { Db } from './database/open.js';
import { Memo } from './memo.js';

export type { Correction };

/** Each server's own versions of the entries that all servers share. Every draw asks for them. */
export class Corrections {
  readonly #byPlace = new Memo(5000, (placeId) => this.db.correction.findMany({ where: { placeId } }));

  constructor(private readonly db: Db) {}

  of(placeId: string): Promise<readonly Correction[]> {
    return this.#byPlace.get(placeId);
  }

  async save(correction: Correction): Promise<void> {
    const { id, placeId } = correction;
    await this.#byPlace.changing(
      placeId,
      this.db.correction.upsert({ where: { id }, create: correction, update: correction }),
    );
  }

  forget(): void {
    this.#byPlace.clear();
  }
}

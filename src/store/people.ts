// What people have chosen for themselves. It belongs to no place, so any process may change it.
import { type Clock, lasting } from '../clock.js';
import type { Person } from '../generated/sqlite/client.js';
import { NO_CHOICE, type MenuChoice } from '../rules/menu.js';
import type { Db } from './database/open.js';
import { Memo } from './memo.js';

/** How long this process may take to learn of a change that another has made. */
const LAG_MS = 10_000;

export class People {
  /** Every guess asks about its player, and few use a screen reader. So all who do are read at once, as one entry. */
  readonly #screenReaders: Memo<ReadonlySet<string>>;

  constructor(
    private readonly db: Db,
    clock: Clock,
  ) {
    const readAll = async (): Promise<ReadonlySet<string>> => {
      const rows = await db.person.findMany({ where: { screenReader: true }, select: { id: true } });
      return new Set(rows.map(({ id }) => id));
    };
    this.#screenReaders = new Memo(1, readAll, lasting(LAG_MS, clock));
  }

  async usesScreenReader(id: string): Promise<boolean> {
    return (await this.#screenReaders.get('all')).has(id);
  }

  async menuChoiceOf(id: string): Promise<MenuChoice> {
    return (await this.db.person.findUnique({ where: { id }, select: { topic: true, language: true } })) ?? NO_CHOICE;
  }

  async choose(id: string, choices: Partial<Omit<Person, 'id'>>): Promise<void> {
    await this.db.person.upsert({ where: { id }, create: { id, ...choices }, update: choices });
    this.forget();
  }

  forget(): void {
    this.#screenReaders.clear();
  }
}

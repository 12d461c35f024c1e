import { setTimeout as sleep } from 'node:timers/promises';
import {
  DriverAdapterError,
  type SqlDriverAdapter,
  type SqlDriverAdapterFactory,
  type SqlQuery,
  type SqlResultSet,
  type Transaction,
} from '@prisma/driver-adapter-utils';
import Sqlite from 'better-sqlite3';
import { codeOf } from '../../../untyped.js';
import { reasonOf, UnavailableError } from '../errors.js';
import { Queue } from '../queue.js';
import { Statements } from './statements.js';

const PATIENCE_MS = 8000;
const LONGEST_PAUSE_MS = 100;
const IDENTITY = { provider: 'sqlite', adapterName: 'hangman-bot-sqlite' } as const;

/**
 * Prisma's way to SQLite. Its stock adapter runs a plain write inside whichever transaction happens to be open,
 * where it is acknowledged and then rolled back. Here every statement and transaction waits for its own turn.
 */
export const sqliteAdapter = (path: string, patienceMs = PATIENCE_MS): SqlDriverAdapterFactory => ({
  ...IDENTITY,
  connect: () => attempt(() => new QueuedSqlite(path, patienceMs)),
});

class QueuedSqlite implements SqlDriverAdapter {
  readonly provider = IDENTITY.provider;
  readonly adapterName = IDENTITY.adapterName;
  readonly #queue = new Queue(1);
  readonly #connection: Sqlite.Database;
  readonly #statements: Statements;
  readonly #patienceMs: number;

  constructor(path: string, patienceMs: number) {
    this.#connection = new Sqlite(path, { fileMustExist: true });
    this.#connection.exec(`
      PRAGMA synchronous = NORMAL;
      PRAGMA foreign_keys = ON;
      PRAGMA secure_delete = ON;
      PRAGMA journal_size_limit = 16777216;
      PRAGMA busy_timeout = 0; -- SQLite would wait for a lock by freezing the whole process`);
    this.#statements = new Statements(this.#connection);
    this.#patienceMs = patienceMs;
  }

  queryRaw(query: SqlQuery): Promise<SqlResultSet> {
    return this.#inTurn(() => this.#statements.query(query));
  }

  executeRaw(query: SqlQuery): Promise<number> {
    return this.#inTurn(() => this.#statements.execute(query));
  }

  async executeScript(script: string): Promise<void> {
    await this.#inTurn(() => this.#connection.exec(script));
  }

  async startTransaction(): Promise<Transaction> {
    // Taking the write lock now means that no later statement can find it taken.
    await this.#takeTurn(() => this.#run('BEGIN IMMEDIATE'));
    let ended = false;
    const inside = <T>(work: () => T): Promise<T> =>
      attempt(() => {
        // SQLite rolls back by itself on some errors. What followed would be stored without the rest.
        if (ended || !this.#connection.inTransaction) throw new UnavailableError('The transaction has already ended.');
        return work();
      });
    const end = (): void => {
      if (ended) return;
      ended = true;
      try {
        // Also after a failed COMMIT, which leaves the transaction open.
        if (this.#connection.inTransaction) this.#run('ROLLBACK');
      } finally {
        this.#queue.leave();
      }
    };
    return {
      ...IDENTITY,
      options: { usePhantomQuery: true }, // We send COMMIT and ROLLBACK, and Prisma does not.
      queryRaw: (query) => inside(() => this.#statements.query(query)),
      executeRaw: (query) => inside(() => this.#statements.execute(query)),
      commit: () => inside(() => this.#run('COMMIT')).finally(end),
      rollback: () => attempt(end),
    };
  }

  dispose(): Promise<void> {
    return attempt(() => {
      this.#connection.close();
    });
  }

  #run(sql: string): void {
    this.#statements.execute({ sql, args: [], argTypes: [] });
  }

  async #inTurn<T>(work: () => T): Promise<T> {
    const result = await this.#takeTurn(work);
    this.#queue.leave();
    return result;
  }

  /** Does `work` in its turn, and keeps the turn if it succeeds. */
  async #takeTurn<T>(work: () => T): Promise<T> {
    const deadline = performance.now() + this.#patienceMs;
    for (let pause = 2; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      await this.#queue.enter(() => deadline);
      try {
        return work();
      } catch (error) {
        // Stepping aside lets reads go on while another program holds the write lock.
        this.#queue.leave();
        if (!codeOf(error).startsWith('SQLITE_BUSY') || performance.now() >= deadline) throw translate(error);
      }
      await sleep(pause);
    }
  }
}

function attempt<T>(work: () => T): Promise<T> {
  try {
    return Promise.resolve(work());
  } catch (error) {
    return Promise.reject(translate(error));
  }
}

function translate(error: unknown): Error {
  const code = codeOf(error);
  const message = reasonOf(error);
  if (/^SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY)/.test(code)) {
    const fields = [...message.matchAll(/\.(\w+)/g)].map(([, column = '']) => column);
    return new DriverAdapterError({ kind: 'UniqueConstraintViolation', constraint: { fields } });
  }
  if (/^SQLITE_(BUSY|FULL|IOERR|READONLY|CANTOPEN)/.test(code)) {
    return new UnavailableError(`SQLite is unavailable: ${message}.`, { cause: error });
  }
  if (code.startsWith('SQLITE_')) {
    return new DriverAdapterError({ kind: 'sqlite', extendedCode: 1, message, originalCode: code });
  }
  return error instanceof Error ? error : new Error(message);
}

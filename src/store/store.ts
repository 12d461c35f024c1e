import { DailyWords } from './daily-words.js';
import type { Db } from './database/open.js';
import { Members } from './members.js';
import { erasePerson, eraseServer, exportPerson } from './personal-data.js';
import { Rounds } from './rounds.js';
import { Servers } from './servers.js';
import { Standings } from './standings.js';
import { WordLists } from './word-lists.js';

export class Store {
  readonly rounds: Rounds;
  readonly standings: Standings;
  readonly members: Members;
  readonly servers: Servers;
  readonly wordLists: WordLists;
  readonly dailyWords: DailyWords;

  constructor(private readonly db: Db) {
    this.rounds = new Rounds(db);
    this.standings = new Standings(db);
    this.members = new Members(db);
    this.servers = new Servers(db);
    this.wordLists = new WordLists(db);
    this.dailyWords = new DailyWords(db);
  }

  exportPerson(userId: string): Promise<object> {
    return exportPerson(this.db, userId);
  }

  async erasePerson(userId: string): Promise<void> {
    await erasePerson(this.db, userId);
    this.#forget();
  }

  async eraseServer(guildId: string): Promise<void> {
    await eraseServer(this.db, guildId);
    this.#forget();
  }

  #forget(): void {
    for (const cached of [this.rounds, this.members, this.servers]) cached.forget();
  }
}

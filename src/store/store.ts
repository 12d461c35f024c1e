import { type Clock, systemClock } from '../clock.js';
import type { Phrase } from '../generated/sqlite/client.js';
import { Activity } from './activity.js';
import { Autoplays } from './autoplays.js';
import { Champions } from './champions.js';
import { Entrants } from './contests/entrants.js';
import { Stages } from './contests/stages.js';
import { Cooldowns } from './cooldowns.js';
import { Corrections } from './corrections.js';
import { DailyPosts } from './daily-posts.js';
import { DailyWords } from './daily-words.js';
import type { Db } from './database/open.js';
import type { Provider } from './database/url.js';
import { WeeklyEvents } from './events.js';
import { FeedbackBox } from './feedback.js';
import { History } from './history.js';
import { Jobs } from './jobs.js';
import { Cards } from './learning/cards.js';
import { Decks } from './learning/decks.js';
import { Homeworks } from './learning/homework.js';
import { Members } from './members.js';
import { Payouts } from './payouts.js';
import { People } from './people.js';
import { PersonalData } from './personal-data.js';
import { Places } from './places.js';
import { Ratings } from './ratings.js';
import { Rounds } from './rounds.js';
import { Standings } from './standings.js';
import { Uploads } from './uploads.js';
import { Votes } from './votes.js';
import { Waiters } from './waiters.js';
import { WordLists } from './word-lists.js';

export type Store = ReturnType<typeof createStore>;

export function createStore({ db, provider }: { db: Db; provider: Provider }, clock: Clock = systemClock) {
  const jobs = new Jobs(db);
  const members = new Members(db);
  const people = new People(db, clock);
  const places = new Places(db);
  const payouts = new Payouts(provider, members);
  const waiters = new Waiters(db, jobs);
  const rounds = new Rounds(db, payouts, jobs, waiters);
  const ratings = new Ratings(db, provider);
  const stages = new Stages(db, provider, { rounds, payouts, ratings, jobs, waiters });
  const entrants = new Entrants(db);
  const corrections = new Corrections(db);
  const decks = new Decks(db, jobs);
  const forgetCaches = (): void =>
    [members, people, places, rounds, stages, entrants, corrections].forEach((cached) => cached.forget());
  return {
    forgetCaches,
    jobs,
    waiters,
    members,
    people,
    places,
    rounds,
    stages,
    entrants,
    ratings,
    history: new History(db),
    votes: new Votes(db),
    autoplays: new Autoplays(db, jobs, waiters),
    cooldowns: new Cooldowns(db),
    dailyPosts: new DailyPosts(db, jobs),
    events: new WeeklyEvents(db, jobs),
    standings: new Standings(db),
    activity: new Activity(db),
    champions: new Champions(db, jobs),
    wordLists: new WordLists(db),
    uploads: new Uploads(db, jobs),
    corrections,
    feedback: new FeedbackBox(db, jobs),
    dailyWords: new DailyWords(db),
    decks,
    cards: new Cards(db, provider),
    homework: new Homeworks(db, provider, jobs),
    personal: new PersonalData(db, decks, forgetCaches),
    phrases: {
      add: (data: Phrase): Promise<Phrase> => db.phrase.create({ data }),
      find: (id: string): Promise<Phrase | null> => db.phrase.findUnique({ where: { id } }),
      remove: (id: string): Promise<unknown> => db.phrase.deleteMany({ where: { id } }),
    },
  };
}

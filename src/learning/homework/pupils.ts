// A pupil's way through a homework: each word once, in order, for as long as it takes.
import type { Dealer } from '../../play/dealer.js';
import type { Games } from '../../play/games.js';
import { dealtId } from '../../rules/deal.js';
import { IDLE_MS } from '../../rules/endings.js';
import { missesOf } from '../../rules/engine.js';
import { type Homework, type Pupil, topicOf } from '../../rules/homework.js';
import type { Question } from '../../rules/learning.js';
import type { Refusal } from '../../rules/refusal.js';
import type { Try } from '../../rules/report.js';
import { gameOf, type Round } from '../../rules/round.js';
import type { Blocklist } from '../../words/blocklist.js';
import { dealLesson, type Student } from '../lessons.js';
import { homeworkFrame } from '../views/frames.js';
import { blockedIn } from './words.js';

export const HOMEWORK_DEALER = 'homework';

/** A pupil may leave a board for days, so no pause counts for more than a few minutes. */
function timeSpentOn({ startedAt, moves, touchedAt }: Round): number {
  const times = [...moves.map(({ at }) => at), touchedAt];
  return times.reduce((sum, at, n) => sum + Math.min(IDLE_MS, at - (times[n - 1] ?? startedAt)), 0);
}

const tryOf = (round: Round): Try | null =>
  round.status === 'cancelled'
    ? null
    : { solved: round.status === 'won', misses: missesOf(gameOf(round)), milliseconds: timeSpentOn(round) };

export const homeworkDealer = ({ store }: Games): Dealer => ({
  frameOf: homeworkFrame,

  async withEnding(homeworkId, round) {
    const { starterId: userId, position, touchedAt: at } = round;
    const homework = await store.homework.find(homeworkId);
    // What the teacher has closed stays as it was.
    if (!homework || homework.isClosed || !userId) return undefined;
    return store.homework.withStep(homework, { userId, position, at, tried: tryOf(round) });
  },
});

/** How it went for one pupil. */
export interface Finish {
  readonly pupil: Pupil;
  readonly tried: readonly { readonly question: Question; readonly result: Try }[];
}

/** Deals the student the word that they are at, or gives their finish. */
export function doHomework(
  games: Games,
  student: Student,
  homework: Homework,
): Promise<{ round: Round } | Finish | Refusal> {
  const { store, locks } = games;
  const { id, language, size } = homework;
  return locks.hold('learner', student.id, async () => {
    if (!homework.isClosed && !(await store.homework.pupil(id, student.id))) {
      // An erasure must not buy a second try.
      if (await store.cooldowns.until(games.keyedHash(dealtId(id, student.id)), student.at))
        return { refused: 'homework-tried' };
      await store.homework.enrol(homework, student.id);
    }
    const words = await store.homework.wordsOf(id, student.speaks);
    const blocked = await blockedIn(games, homework);
    for (;;) {
      const pupil = await store.homework.pupil(id, student.id);
      const question = pupil && words[pupil.done];
      if (pupil && !question) return finishOf(games, homework, pupil, words, blocked);
      if (!pupil || !question || homework.isClosed) return { refused: 'homework-closed' };
      const position = pupil.done + 1;
      if (!blocked.has(question.word)) {
        const series = { deal: { dealer: HOMEWORK_DEALER, id }, seriesId: id, position, total: size };
        const lesson = { ...series, mode: 'homework', language, question, category: topicOf(homework) } as const;
        return { round: await dealLesson(games, student, lesson) };
      }
      // A word that the server has blocked since is passed over.
      await store.jobs.transaction(
        store.homework.withStep(homework, { userId: student.id, position, at: student.at, tried: null }),
      );
    }
  });
}

async function finishOf(
  { store }: Games,
  { id }: Homework,
  pupil: Pupil,
  words: readonly Question[],
  blocked: Blocklist,
): Promise<Finish> {
  const tries = await store.homework.triesOf(id, pupil.userId);
  const tried = words.flatMap((question, n) => {
    const result = tries.get(n + 1);
    return result && !blocked.has(question.word) ? { question, result } : [];
  });
  return { pupil, tried };
}

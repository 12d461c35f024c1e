// Deals the words of a sitting or a homework, one private round at a time.
import { alphabetOf } from '../languages/language.js';
import { noteOpened } from '../play/focus.js';
import type { Games } from '../play/games.js';
import { retrying } from '../play/locks.js';
import { byBot, endRound } from '../play/rounds.js';
import { isDeal } from '../play/slots.js';
import { beginRound, originOf } from '../play/start.js';
import type { Question } from '../rules/learning.js';
import { DEFAULT_STRIKES, type ModeWith } from '../rules/modes.js';
import type { Actor } from '../rules/place.js';
import { NO_OPTIONS, openRound, type Round, type Series, type WordFacts } from '../rules/round.js';
import { Stale } from '../store/rounds.js';

/** Someone who is learning, and the language of their prompts and controls. */
export interface Student extends Actor {
  readonly speaks: string;
}

/** The word that a student is at. */
export interface Lesson extends Series, Pick<WordFacts, 'category' | 'topic'> {
  readonly mode: ModeWith<{ source: 'lesson' }>;
  readonly language: string;
  readonly question: Question;
  /** How many words its series has. */
  readonly total: number;
}

function roundOf(student: Student, { question, language, total, category, topic, ...series }: Lesson) {
  const { word: secret, spelling, article, meaning } = question;
  const terms = {
    source: 'lesson',
    facts: { meaning, category, topic, difficulty: null, ranked: false },
    options: { ...NO_OPTIONS, prompt: true, rounds: total },
    article,
    boardLanguage: student.speaks,
  } as const;
  const word = { secret, spelling, alphabet: alphabetOf(language), maxStrikes: DEFAULT_STRIKES };
  return { ...originOf(student), ...series, ...word, ...terms };
}

/** Gives the round on this word: a new one, or the one that they left, with its guesses, wherever they are now. */
export function dealLesson(games: Games, student: Student, lesson: Lesson): Promise<Round> {
  const wanted = roundOf(student, lesson);
  return retrying(async () => {
    const started = await beginRound(games, student, openRound(wanted, student.at));
    if ('begun' in started) return started.begun;
    const { running } = started;
    if (isDeal(running) || running.source !== 'lesson') throw new Error(`A lesson's slot is held by ${running.id}`);
    if (running.seriesId !== lesson.seriesId || running.position < lesson.position) {
      // Its sitting was given up, or its word is behind them.
      await endRound(games, running.id, 'cancelled', byBot(student.at));
      throw new Stale();
    }
    const { placeId, channelId, boardLanguage, facts } = wanted;
    const asked = running.position === lesson.position && { facts };
    const round = { ...running, ...asked, placeId, channelId, boardLanguage, version: running.version + 1 };
    await games.locks.hold('round', running.id, () => games.store.rounds.restate(running, round));
    await noteOpened(games, student, round);
    return round;
  });
}

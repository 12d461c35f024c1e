// Sets a homework.
import type { Games } from '../../play/games.js';
import { keepLanguage } from '../../play/place-language.js';
import { type Homework, MAX_RUNNING_HOMEWORK, reminderAt, USUAL_WORDING } from '../../rules/homework.js';
import type { Actor } from '../../rules/place.js';
import { isRefusal, type Refusal } from '../../rules/refusal.js';
import { homeworkWords, type Wanted } from './words.js';

export interface Assignment extends Wanted, Pick<Homework, 'id' | 'dueAt' | 'roleId'> {}

export interface Assigned {
  readonly homework: Homework;
  readonly remindAt: number | null;
  readonly timeZone: string;
  /** How many of its words have no meaning to show. */
  readonly bare: number;
}

/** An id is taken once, so a second tap on the same answer sets no second homework. */
export function setHomework(games: Games, teacher: Actor, assignment: Assignment): Promise<Assigned | Refusal> {
  const { store, locks } = games;
  const { id, dueAt, roleId } = assignment;
  const { id: setterId, placeId, channelId, at: setAt } = teacher;
  return locks.hold('homework', placeId, async () => {
    if (dueAt <= setAt) return { refused: 'date-is-past' };
    if (await store.homework.find(id)) return { refused: 'homework-is-set' };
    if ((await store.homework.countRunning(placeId, setAt)) >= MAX_RUNNING_HOMEWORK)
      return { refused: 'much-homework', most: MAX_RUNNING_HOMEWORK };
    const words = await homeworkWords(games, teacher, assignment);
    if (isRefusal(words)) return words;

    const { name, language, wordings } = words;
    const usual = wordings.get(USUAL_WORDING) ?? [];
    const unposted = { messageId: null, isClosed: false, sentAt: null };
    const homework = {
      id,
      placeId,
      channelId,
      setterId,
      name,
      language,
      size: usual.length,
      roleId,
      setAt,
      dueAt,
      ...unposted,
    };
    // A server without the bot is kept only while it is in use.
    games.onPlay(placeId);
    await keepLanguage(games, teacher, null);
    const { timeZone } = await store.places.settings(placeId);
    const remindAt = reminderAt(homework, timeZone);
    await store.homework.add(homework, wordings, remindAt);
    return { homework, remindAt, timeZone, bare: usual.filter(({ meaning }) => meaning === null).length };
  });
}

/** For a card that did not reach the class, whose teacher is told to try again. A tap on it would prove that it did. */
export async function withdrawUnposted({ store }: Games, { id, placeId }: Homework): Promise<void> {
  if (!(await store.homework.find(id))?.messageId) await store.homework.remove(id, placeId);
}

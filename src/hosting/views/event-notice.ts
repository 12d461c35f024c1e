// The notice that goes out ahead of a weekly event.
import type { Message } from '../../discord/reply.js';
import type { Translate } from '../../languages/catalogue.js';
import { EVENT_WORDS, type WeeklyEvent } from '../../rules/weekly-event.js';
import { roleMention, rolePing } from '../../views/daily-post.js';
import { lines } from '../../views/parts.js';
import { relativeTime } from '../../views/text.js';

/** Discord shows both times in each reader's own zone. */
export function eventNotice(t: Translate, event: WeeklyEvent, at: number): Message {
  const times = { time: `<t:${at / 1000}:t>`, when: relativeTime(at), words: EVENT_WORDS };
  return { content: lines(roleMention(event), t(`events.notice.${event.kind}`, times)), pings: rolePing(event) };
}

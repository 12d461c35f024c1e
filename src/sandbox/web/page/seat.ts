// The address holds the seat, so that a reload keeps it and a second tab can be a second player.
import type { SeatChoice } from '../protocol.js';

export const LONGEST_NAME = 32;

export function seatInAddress(): SeatChoice {
  const query = new URLSearchParams(location.search);
  const named = (key: string) => query.get(key)?.trim().slice(0, LONGEST_NAME) || undefined;
  return {
    name: named('as') ?? 'Ada',
    channel: query.has('dm') ? null : (named('in') ?? 'general'),
    moderator: query.has('moderator'),
    language: /^[a-z]{2,3}$/.exec(query.get('language') ?? '')?.[0] ?? 'en',
  };
}

export function keepInAddress({ name, channel, moderator, language }: SeatChoice): void {
  const place: Record<string, string> = channel === null ? { dm: '1' } : { in: channel };
  const query = new URLSearchParams({
    as: name,
    ...place,
    ...(moderator && { moderator: '1' }),
    ...(language !== 'en' && { language }),
  });
  history.replaceState(null, '', `?${query.toString()}`);
}

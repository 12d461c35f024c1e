// The address holds the seat, so that a reload keeps it and a second tab can be a second player.
import type { Place, SeatChoice } from '../protocol.js';

export const LONGEST_NAME = 32;

/** Each kind of place has a parameter. Where an address holds several, the first of these counts. */
const KINDS = ['dm', 'group', 'friend', 'guest'] as const;
const USUAL_NAMES = { dm: 'dm', group: 'Friends', friend: 'Bo', guest: 'Elsewhere' };

export function seatInAddress(): SeatChoice {
  const query = new URLSearchParams(location.search);
  const named = (key: string) => query.get(key)?.trim().slice(0, LONGEST_NAME) || undefined;
  const kind = KINDS.find((key) => query.has(key));
  const place: Place = kind
    ? { kind, name: (kind !== 'dm' && named(kind)) || USUAL_NAMES[kind] }
    : { kind: 'channel', name: named('in') ?? 'general' };
  return {
    name: named('as') ?? 'Ada',
    place,
    server: named('server'),
    appsDenied: query.has('denied'),
    moderator: query.has('moderator'),
    language: /^[a-z]{2,3}$/.exec(query.get('language') ?? '')?.[0] ?? 'en',
  };
}

export function keepInAddress({ name, place, server, moderator, appsDenied, language }: SeatChoice): void {
  const query = new URLSearchParams({
    as: name,
    [place.kind === 'channel' ? 'in' : place.kind]: place.kind === 'dm' ? '1' : place.name,
    ...(server && { server }),
    ...(appsDenied && { denied: '1' }),
    ...(moderator && { moderator: '1' }),
    ...(language !== 'en' && { language }),
  });
  history.replaceState(null, '', `?${query.toString()}`);
}

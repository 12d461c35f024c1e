// Reads a time zone as people write one.
import { ABBREVIATIONS, CURRENT_NAMES, PLACES, SEASONAL_OFFSETS, STEADY_OFFSETS } from './time-zone-names.js';

/** One zone, or the likely ones when the text does not settle it. There are none for text that means nothing. */
export type ZoneReading = { zone: string } | { candidates: string[] };

const MAX_LENGTH = 100;
const MAX_SUGGESTIONS = 25;
const OFFSET = /^(?:utc|gmt|ut)?([+-])(\d{1,2})(?::?(\d\d)|[.,](5|50|75|30|45|0|00))?h?$/;
/** People write half past five as 5.5, and as 5.30 too. */
const MINUTES_AFTER_POINT: Readonly<Record<string, string>> = { 5: '30', 50: '30', 30: '30', 75: '45', 45: '45' };
const PLAIN_LETTERS: Readonly<Record<string, string>> = { ł: 'l', ø: 'o', ı: 'i', ß: 'ss', đ: 'd' };

const currentName = (zone: string): string => CURRENT_NAMES[zone] ?? zone;
const unique = (zones: readonly string[]): string[] => [...new Set(zones)];

/** Without case, accents, spaces and punctuation. */
const keyOf = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[łøıßđ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/\bsaint\b/, 'st')
    .replace(/[^\p{L}\p{N}]/gu, '');

let index: Map<string, string[]> | undefined;

/** Every name with the zones that it may mean, the likeliest names first. */
function zonesByName(): ReadonlyMap<string, readonly string[]> {
  if (index) return index;
  const names = new Map<string, string[]>();
  const add = (name: string, zone: string) => names.set(keyOf(name), unique([...(names.get(keyOf(name)) ?? []), zone]));
  const cityOf = (zone: string): string => zone.slice(zone.lastIndexOf('/') + 1);

  const known = [...Intl.supportedValuesOf('timeZone'), ...Object.keys(CURRENT_NAMES)];
  for (const zone of Object.keys(ABBREVIATIONS)) add(cityOf(zone), zone);
  for (const [zone, list] of [...Object.entries(ABBREVIATIONS), ...Object.entries(PLACES)]) {
    for (const name of list.split(',')) add(name, zone);
  }
  for (const zone of known) for (const name of [zone, currentName(zone)]) add(cityOf(name), currentName(zone));
  for (const zone of known) for (const name of [zone, currentName(zone)]) add(name, currentName(zone));
  return (index = names);
}

function readOffset(text: string): ZoneReading | undefined {
  const match = OFFSET.exec(text.toLowerCase().replace(/\s/g, '').replace(/[−–—]/, '-'));
  if (!match) return undefined;
  const [, sign = '+', digits, afterColon, afterPoint = ''] = match;
  const hours = Number(digits);
  const minutes = afterColon ?? MINUTES_AFTER_POINT[afterPoint] ?? '00';
  if (minutes !== '00') {
    const offset = `${sign}${hours}:${minutes}`;
    const zone = STEADY_OFFSETS[offset];
    return zone ? { zone } : { candidates: [...(SEASONAL_OFFSETS[offset] ?? [])] };
  }
  if (hours > (sign === '+' ? 14 : 12)) return { candidates: [] };
  // The names of the fixed zones count westwards.
  return { zone: hours === 0 ? 'UTC' : `Etc/GMT${sign === '+' ? '-' : '+'}${hours}` };
}

/** Names such as US/Eastern. Without the slash, `Intl` also takes abbreviations, for unlikely places. */
function readAlias(text: string): string | undefined {
  if (!text.includes('/')) return undefined;
  try {
    const timeZone = text.trim().replaceAll(' ', '_');
    return currentName(new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone);
  } catch {
    return undefined;
  }
}

export function readTimeZone(text: string): ZoneReading {
  if (text.length > MAX_LENGTH) return { candidates: [] };
  const offset = readOffset(text);
  if (offset) return offset;
  const bare = text.replace(/\s(?:(?:standard|daylight|summer)\s+)?time(?:\s?zone)?\s*$/i, '');
  const zones = zonesByName().get(keyOf(bare)) ?? [];
  const zone = zones.length === 1 ? zones[0] : readAlias(text);
  return zone ? { zone } : { candidates: [...zones] };
}

/** Up to 25 zones for what has been typed so far, the likeliest first. `readTimeZone` takes each of them back. */
export function suggestTimeZones(typed: string): string[] {
  if (typed.length > MAX_LENGTH) return [];
  const reading = readTimeZone(typed);
  const key = keyOf(typed);
  const where = (fits: (name: string) => boolean): string[] =>
    [...zonesByName()].flatMap(([name, zones]) => (fits(name) ? zones : []));
  return unique([
    ...('zone' in reading ? [reading.zone] : reading.candidates),
    ...where((name) => name.startsWith(key)),
    ...where((name) => name.includes(key)),
  ]).slice(0, MAX_SUGGESTIONS);
}

/** How to show a stored zone: Europe/Kiev as Europe/Kyiv, and Etc/GMT-2 as UTC+2. */
export function zoneName(zone: string): string {
  const [, west, hours] = /^Etc\/GMT(?:(\+)|-)(\d+)$/.exec(zone) ?? [];
  if (hours) return `UTC${west ? '-' : '+'}${hours}`;
  // Node 22 and later take a bare offset for a zone, so a store may hold one.
  if (/^[+-]\d\d:\d\d$/.test(zone)) return `UTC${zone.replace(/^(.)0/, '$1').replace(':00', '')}`;
  return currentName(zone);
}

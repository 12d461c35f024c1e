// Asking a manager for their time zone.
import type { Form, Message } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import { zoneName } from '../rules/time-zones.js';
import { textInput } from './forms.js';
import { IDS } from './ids.js';
import { button, MAX_ENTRIES, row, select } from './parts.js';
import { code } from './text.js';

const MAX_TYPED_ZONE = 100;

const timeIn = (t: Translate, timeZone: string, now: number): string =>
  new Intl.DateTimeFormat(t.language, { timeZone, weekday: 'long', hour: 'numeric', minute: '2-digit' }).format(now);

export const timeZoneForm = (t: Translate): Form => ({
  custom_id: IDS.timeZone({}),
  title: t('settings.zone.button'),
  components: [textInput(t('settings.zone.label'), t('settings.zone.about'), { max_length: MAX_TYPED_ZONE })],
});

export const timeZoneSet = (t: Translate, zone: string, now: number): string =>
  t('settings.zone.saved', { zone: code(zoneName(zone)), time: timeIn(t, zone, now) });

/** For a text that names no zone, or several. Each is offered with its time, by which people know their own. */
export function whichTimeZone(t: Translate, text: string, candidates: readonly string[], now: number): Message {
  if (candidates.length === 0) {
    const again = button(t('settings.tryAgain'), IDS.timeZone({}));
    return { content: t('settings.zone.unknown', { text: code(text) }), components: [row(again)] };
  }
  const zones = candidates.slice(0, MAX_ENTRIES);
  const options = zones.map((value) => ({ label: zoneName(value), value, description: timeIn(t, value, now) }));
  const placeholder = t('settings.zone.pick');
  return {
    content: t('settings.zone.ambiguous', { text: code(text), zones: options.map(({ label }) => code(label)) }),
    components: [select(IDS.timeZone({}), placeholder, options)],
  };
}

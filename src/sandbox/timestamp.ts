// Imports nothing, so that the browser's page can use it too.

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** What Discord shows for `<t:SECONDS:FORMAT>`. */
export function timestamp(seconds: number, format = 'f', locale = 'en', now = Date.now()): string {
  if (format === 'R') {
    const ahead = seconds - now / 1000;
    const [unit, size] = UNITS.find(([, length]) => Math.abs(ahead) >= length) ?? ['second', 1];
    return new Intl.RelativeTimeFormat(locale).format(Math.round(ahead / size), unit);
  }
  const dateStyle = 'tT'.includes(format) ? undefined : 'medium';
  const timeStyle = 'dD'.includes(format) ? undefined : 'short';
  return new Date(seconds * 1000).toLocaleString(locale, { dateStyle, timeStyle });
}

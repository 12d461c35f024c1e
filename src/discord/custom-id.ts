// A custom id is a handler's prefix and its arguments. Anyone can read it, so it never holds a secret.
// Posted messages outlive releases: a prefix keeps its arguments and their meaning for good.

export const customId = (prefix: string, ...parts: (string | number | null)[]): string => [prefix, ...parts].join(':');

export function readCustomId(id: string): { prefix: string; parts: string[] } {
  const [prefix = '', ...parts] = id.split(':');
  return { prefix, parts };
}

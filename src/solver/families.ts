/** A lemma with its inflections and derivatives. A word's weight says how likely people are to choose it. */
export type Family = readonly { readonly word: string; readonly weight: number }[];

/** One family a line, as in `otter:60 otters:35`. Lines are parsed as they are asked for, and can be read again. */
export function parseFamilies(text: string): Iterable<Family> {
  return {
    *[Symbol.iterator]() {
      for (const [line] of text.matchAll(/^[a-z].*/gm)) {
        yield line.split(' ').map((entry) => {
          const colon = entry.indexOf(':');
          return { word: entry.slice(0, colon), weight: Number(entry.slice(colon + 1)) };
        });
      }
    },
  };
}

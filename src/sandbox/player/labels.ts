/** A label in lower case, without its emoji and punctuation. */
export const wordsOf = (text: string): string =>
  text
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join(' ') ?? text;

/**
 * Finds what a person means by a label, in any case and without its emoji. A whole label wins over some of its words,
 * and a single character must be the whole label, so that `a` never means "Get a hint".
 */
export function findByLabel<Item extends { readonly label: string }>(
  items: readonly Item[],
  label: string | RegExp,
): Item | undefined {
  if (label instanceof RegExp) return items.find((item) => label.test(item.label));
  const wanted = wordsOf(label);
  return (
    items.find((item) => item.label.toLowerCase() === label.toLowerCase()) ??
    items.find((item) => wordsOf(item.label) === wanted) ??
    items.find((item) => wanted.length > 1 && ` ${wordsOf(item.label)} `.includes(` ${wanted} `))
  );
}

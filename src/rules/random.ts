/** Gives a number in [0, 1), as `Math.random` does. */
export type Random = () => number;

export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new RangeError('Cannot pick from an empty list');
  return item;
}

/** Up to `count` different items, in random order. */
export function sample<T>(items: readonly T[], count: number, random: Random): T[] {
  const places = new Set<number>();
  while (places.size < Math.min(count, items.length)) places.add(Math.floor(random() * items.length));
  return [...places].flatMap((place) => items.slice(place, place + 1));
}

/** A repeatable stream for tests, simulations and benchmarks: a counter passed through an integer hash. */
export function seeded(seed: number): Random {
  let counter = seed;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/**
 * The options of an LRU cache that holds this many entries, and takes memory only as it fills. With `max`, it would set
 * aside room for them all at the start.
 */
export const growingTo = (entries: number) => ({ maxSize: entries, sizeCalculation: () => 1 });

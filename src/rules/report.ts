// What a teacher can learn of a match or a homework.

/** One player's try at one word. */
export interface Try {
  readonly solved: boolean;
  readonly milliseconds: number;
  readonly misses: readonly string[];
}

export interface Report {
  /** Each word as it is written, with the try of everyone who played it, by their id. */
  readonly words: readonly { readonly word: string; readonly tries: ReadonlyMap<string, Try> }[];
  /** Everyone who took part, in the order of the table. */
  readonly playerIds: readonly string[];
  readonly names: ReadonlyMap<string, string>;
}

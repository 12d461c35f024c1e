/** Something that Discord's own app would not let a person do. The bot never hears of it. */
export class NotPossible extends Error {
  override readonly name = 'NotPossible';
}

/** The bot left a person waiting. */
export class NoAnswer extends Error {
  override readonly name = 'NoAnswer';
}

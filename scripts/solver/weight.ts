const FAMILIAR_RANK = 20_000;

/**
 * How likely a person is to choose a word, from 1 to 100. Any word that people know will do about as well as another,
 * so the weight levels off among common words, and falls as words get too rare to come to mind.
 */
export function weightOf(scowlSize: number, subtitleRank = Infinity): number {
  const heard = 1 / (1 + (subtitleRank / FAMILIAR_RANK) ** 4);
  const listed = 1 / (1 + (scowlSize / 45) ** 6);
  return Math.max(1, Math.round(listed * (8 + 92 * heard) + 10 * heard * (1 - listed)));
}

import { type Random, sample } from '../../src/rules/random.js';

/** Deals each card as often as `counts` says, then shuffles again. Unlike dice, a short run still sees every card. */
export function deck<Card>(counts: readonly (readonly [Card, number])[], random: Random): () => Card {
  const cards = counts.flatMap(([card, count]) => Array.from({ length: count }, () => card));
  let left: Card[] = [];
  return () => {
    if (left.length === 0) left = sample(cards, cards.length, random);
    const card = left.pop();
    if (card === undefined) throw new RangeError('A deck needs a card');
    return card;
  };
}

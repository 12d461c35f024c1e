export const MAX_MEANING_LENGTH = 110;

/** A WordNet gloss cut to its first clause, without examples or asides in brackets. */
export function cutGloss(gloss: string): string {
  const [definition = ''] = gloss.split(/[;:,]\s*"/);
  const withoutAsides = definition.replace(/\s*\((?:[^()]|\([^()]*\))*\)/g, '');
  const clause = withoutAsides.split(/;|\s"/).find((part) => part.trim()) ?? definition;
  return clause
    .replace(/`/g, "'")
    .replace(/\s+/g, ' ')
    .replace(/^[\s,:]+|[\s,:]+$/g, '');
}

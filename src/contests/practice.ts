// After a race or a match, each entrant can play the words that they missed.
import { sentencesFor } from '../boards/display.js';
import type { Dealer } from '../play/dealer.js';
import type { Games } from '../play/games.js';
import { channelGate } from '../play/moderation.js';
import type { Started } from '../play/slots.js';
import { beginRound, originOf } from '../play/start.js';
import type { Stage } from '../rules/contests/stage.js';
import { dealtId } from '../rules/deal.js';
import type { Actor } from '../rules/place.js';
import { isRefusal, type Refusal } from '../rules/refusal.js';
import { factsOf, NO_OPTIONS, openRound, type Round } from '../rules/round.js';
import { ownBlocklist } from '../words/blocklist.js';
import { closedStages } from './stages.js';
import { CONTEST_IDS } from './views/ids.js';

export const PRACTICE_DEALER = 'practice';

export const practiceDealer: Dealer = {
  frameOf(_dealId, round) {
    const [t, contestId] = [sentencesFor(round), round.seriesId];
    const keep = { label: t('learn.keep'), customId: CONTEST_IDS.keep({ contestId }) };
    return {
      next: { label: t('controls.onward'), customId: CONTEST_IDS.practise({ contestId, after: round.position }) },
      beside: factsOf(round).meaning === null ? undefined : keep,
    };
  },
};

/** The closed stages of a contest whose word this entrant did not solve. A word that came round again counts once. */
export async function missedStages(games: Games, actor: Actor, contestId: string): Promise<Stage[] | Refusal> {
  const { rounds, places } = games.store;
  const stages = await closedStages(games, contestId);
  if (stages.length === 0) return { refused: 'gone' };
  const own = await Promise.all(stages.map(({ id }) => rounds.find(dealtId(id, actor.id))));
  if (own.every((round) => round === null)) return { refused: 'stage-closed' };

  const settings = await places.settings(actor.placeId);
  const missed = stages.filter(
    ({ secret, alphabet }, n) => own[n]?.status !== 'won' && !ownBlocklist(settings, alphabet.language).has(secret),
  );
  return missed.filter(({ secret }, n) => missed.findIndex((one) => one.secret === secret) === n);
}

/** Starts a round on the next word of a contest, after a position, that this entrant did not solve. */
export async function startPractice(
  games: Games,
  actor: Actor,
  { contestId, after }: { contestId: string; after: number },
): Promise<Started<Round> | Refusal> {
  const missed = (await channelGate(games, actor)) ?? (await missedStages(games, actor, contestId));
  if (isRefusal(missed)) return missed;
  const stage = missed.find(({ position }) => position > after);
  if (!stage) return { refused: after === 0 ? 'nothing-missed' : 'all-practised' };

  const { secret, spelling, alphabet, maxStrikes, position, contest } = stage;
  const terms = {
    source: 'missed',
    mode: 'practice',
    facts: { ...stage.facts, ranked: false },
    options: { ...NO_OPTIONS, prompt: contest.options.prompt },
  } as const;
  const word = { secret, spelling, alphabet, maxStrikes };
  const series = { seriesId: contestId, position, deal: { dealer: PRACTICE_DEALER, id: `${contestId}-practice` } };
  return beginRound(games, actor, openRound({ ...originOf(actor), ...word, ...terms, ...series }, actor.at));
}

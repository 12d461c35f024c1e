// How a stage stands to the rounds that it has dealt.
import type { App } from '../boards/app.js';
import type { Dealer } from '../play/dealer.js';
import { contestOf } from '../rules/contests/contest.js';
import { isOpen, keptUntil } from '../rules/contests/stage.js';
import { refreshCard } from './cards.js';
import { framerFor } from './draw.js';
import { stageAwaiting } from './entrants.js';
import { closeIfAllDone, duringStage, stageAt } from './stages.js';

export function stageDealer(app: App): Dealer {
  const { stages } = app.store;
  return {
    async frameOf(stageId, round) {
      const stage = await stages.find(stageId);
      return stage ? (await framerFor(app, stage))(round) : {};
    },

    inTurn: (stageId, at, change) => duringStage(app, stageId, at, change),

    async onChange(stageId, { status }) {
      const hasEnded = status !== 'open';
      if (hasEnded && (await closeIfAllDone(app, stageId))) return true;
      const stage = await stages.find(stageId);
      if (hasEnded || (stage && contestOf(stage.contest).pairing?.card === 'head-to-head')) refreshCard(app, stageId);
      return false;
    },

    async holderOf(slot, at) {
      const held = await stages.inSlot(slot);
      const stage = held && (await stageAt(app, held.id, at));
      if (!stage || isOpen(stage)) return stage?.id ?? null;
      // A match keeps the slot between two words. Any other stage has given it up by now.
      if (at >= keptUntil(stage)) await stages.freeSlot(stage.id);
      return (await stages.inSlot(slot))?.id ?? null;
    },

    async keptUntil(stageId) {
      const stage = await stages.find(stageId);
      return stage && !isOpen(stage) ? keptUntil(stage) : null;
    },

    awaits: (person) => stageAwaiting(app, person),
  };
}

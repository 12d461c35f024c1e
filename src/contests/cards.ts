// Keeps a stage's public card true, and with it the boards of its entrants.
import pLimit from 'p-limit';
import type { App } from '../boards/app.js';
import { type Display, editAll, refresh, showAsItStands, takeOver } from '../boards/display.js';
import { boardOf, tellBoard } from '../boards/posting.js';
import type { Afterwards, Reply } from '../discord/reply.js';
import { retrying } from '../play/locks.js';
import { isOpen, type Stage } from '../rules/contests/stage.js';
import { isPresumedSent } from '../rules/posts.js';
import { isLater } from '../rules/place.js';
import type { Round } from '../rules/round.js';
import { present } from '../views/parts.js';
import { boardDrawerFor, drawCard } from './draw.js';
import { closeIfAllDone, onCard } from './stages.js';

const EDITS_AT_ONCE = 10;

export function cardOf(app: App, stage: Stage): Display {
  return {
    session: stage,
    isOpen: isOpen(stage),
    isPrivate: false,
    draw: () => drawCard(app, stage),
    messageIds: () => present([stage.messageId]),
    async record(messageId) {
      const before = await recordCard(app, (await onCard(app, stage)).id, messageId);
      return before && cardOf(app, before);
    },
    async onShown() {
      if (stage.phase === 'lastCall') await redrawBoards(app, stage);
    },
  };
}

function recordCard({ store: { stages }, locks }: App, id: string, messageId: string): Promise<Stage | null> {
  return locks.hold('card', id, () =>
    retrying(async () => {
      const stage = await stages.find(id);
      if (stage && isLater(messageId, stage.messageId ?? '0')) await stages.setMessage(stage, messageId);
      return stage;
    }),
  );
}

/** A card that landed without the bot hearing of it becomes known by the first tap on it. */
export async function adoptCard(app: App, stageId: string, messageId: string | undefined): Promise<void> {
  const stage = await app.store.stages.find(stageId);
  if (stage && messageId && !stage.messageId && isPresumedSent(stage.sentAt, app.now()))
    await cardOf(app, stage).record(messageId);
}

/** Redraws a stage's card alone. False if that is worth trying again. */
export async function showCard(app: App, stageId: string): Promise<boolean> {
  const stage = await app.store.stages.find(stageId);
  return !stage || showAsItStands(app, cardOf(app, stage));
}

export function refreshCard(app: App, stageId: string): void {
  refresh(app, stageId, async () => {
    const stage = await app.store.stages.find(stageId);
    return stage && cardOf(app, stage);
  });
}

/** Replies with a stage's new card, and then with the board that it dealt to whoever began it. */
export async function postCardAndBoard(app: App, stage: Stage, round: Round): Promise<Reply> {
  const card = cardOf(app, stage);
  const afterwards: Afterwards = async ({ id }, tell) => {
    await Promise.all([tellBoard(app, round, tell), takeOver(app, card, id)]);
  };
  const ifUnseen: Afterwards = (_shown, tell) => tellBoard(app, round, tell);
  return { kind: 'post', private: false, message: await card.draw(), afterwards, ifUnseen };
}

/** Redraws a stage's card, and its entrants' boards. False if that is worth trying again. */
export async function showStage(app: App, stage: Stage): Promise<boolean> {
  const isShown = await showAsItStands(app, cardOf(app, await onCard(app, stage)));
  return (await redrawBoards(app, stage)) && isShown;
}

/** After someone has erased their data, a place's stages no longer wait for them or name them. */
export async function showErasure(app: App, placeId: string): Promise<void> {
  for (const { id } of await app.store.stages.openWords(placeId)) {
    if (!(await closeIfAllDone(app, id))) refreshCard(app, id);
  }
}

/** Brings the entrants' own boards up to date with their stage. False if that is worth trying again. */
async function redrawBoards(app: App, stage: Stage): Promise<boolean> {
  const rounds = (await app.store.stages.rounds(stage)).filter(
    ({ id, status }) => app.privateBoards.has(id) && (status === 'open' || !isOpen(stage)),
  );
  if (rounds.length === 0) return true;
  const draw = await boardDrawerFor(app, stage, rounds);
  const edited = await pLimit(EDITS_AT_ONCE).map(rounds, async (round) => {
    const ids = app.privateBoards.get(round.id) ?? [];
    return app.timers.stopped ? [] : editAll(app, boardOf(app, round), ids, await draw(round));
  });
  return !edited.flat().includes('failed');
}

import type { ControlInteraction } from '../discord/handlers.js';
import { type Message, note, type Reply } from '../discord/reply.js';
import type { Refusal } from '../rules/refusal.js';
import { explain, NOTES } from '../views/notes.js';
import type { Advanced } from './advance.js';
import type { App } from './app.js';
import { spread } from './boards.js';
import { draw } from './draw.js';

/** A board that still offered these was out of date. */
const STALE: readonly Refusal['refused'][] = ['over', 'repeat', 'hint-used'];

/** Answers the use of a control with its board redrawn, and with a private note if it was refused. */
export async function answerTap(app: App, interaction: ControlInteraction, advanced: Advanced | null): Promise<Reply> {
  if (!advanced) return note(NOTES.gone);
  const { refusal } = advanced;
  if (refusal) {
    // A select goes on showing its last choice until it is redrawn.
    const redraws = refusal.refused !== 'not-yours' && (!interaction.isButton() || STALE.includes(refusal.refused));
    if (!redraws) return note(explain(refusal));
  }
  return redrawBoard(app, advanced, refusal ? { content: explain(refusal) } : undefined);
}

export async function redrawBoard(
  app: App,
  { round, credits }: Omit<Advanced, 'refusal'>,
  aside?: Message,
): Promise<Reply> {
  const message = await draw(app, round, credits);
  return { kind: 'update', message, note: aside, afterwards: (shownId) => spread(app, round, shownId, message) };
}

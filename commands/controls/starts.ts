// The replies to a start, whichever command or button made it.
import { draw, sentencesFor } from '../../src/boards/draw.js';
import { isOnlyForOne, postBoard, syncBoards } from '../../src/boards/posting.js';
import { type Message, note, type Reply } from '../../src/discord/reply.js';
import { cancelStage } from '../../src/play/contests.js';
import { startDaily } from '../../src/play/daily.js';
import { PING_REST_MS, takePing } from '../../src/play/pings.js';
import { endRound } from '../../src/play/rounds.js';
import { type Started, startRound } from '../../src/play/start.js';
import { isStage, optionsOf, type Session } from '../../src/rules/contest.js';
import { isRefusal, type Refusal } from '../../src/rules/refusal.js';
import { factsOf, isPrivate, written } from '../../src/rules/round.js';
import { LEAST_RANKED_POOL } from '../../src/rules/scoring.js';
import { ignoredOptions } from '../../src/views/notes.js';
import { lines } from '../../src/views/parts.js';
import { plain } from '../../src/views/text.js';
import { type Context, refuse } from '../context.js';

const JUST_BEGUN_MS = 30_000;

/** A private board is out of reach by the time that it expires, so its owner hears of the loss with the next one. */
async function missedLoss({ app, t }: Context, session: Session): Promise<string | null> {
  const expired = !isStage(session) && isPrivate(session) ? await app.store.rounds.expiredBefore(session) : null;
  return expired && factsOf(expired).ranked ? t('notes.expiredAsLoss', { word: plain(written(expired)) }) : null;
}

/** A server's own list, and the operator's words, come in one language only. */
function otherLanguage({ t }: Context, session: Session): string | null {
  const { language } = session.alphabet;
  return (optionsOf(session).language ?? language) === language ? null : t('notes.ignored.language', { language });
}

/** Frees the channel of a new game that only its starter can see. A drawn word becomes a private round in its place. */
async function withdrawUnseen({ app, actor }: Context, session: Session, id: string): Promise<void> {
  const change = await (isStage(session)
    ? cancelStage(app, { ...actor, isModerator: true }, session.id)
    : endRound(app, session.id, 'cancelled', { id: null, at: actor.at }));
  const isDrawn = !isStage(session) && session.source === 'pool';
  const solo = isDrawn && (await startRound(app, actor, { mode: 'solo', options: session.options, previous: null }));
  const address = { channelId: null, messageId: id };
  if (!solo || isRefusal(solo)) {
    if (change) await app.messages.edit(address, { content: sentencesFor(session)('notes.withdrawn') });
    return;
  }
  const board = await draw(app, solo.session);
  await app.messages.edit(address, board);
  await syncBoards(app, solo.session, { id, isPrivate: true }, board);
}

/** Posts the first board of a session, with a ping for the person whom it is for unless they had one lately. */
export async function postNew(
  context: Context,
  session: Session,
  aside?: string | null,
  forId?: string | null,
): Promise<Reply> {
  const { app, actor, t } = context;
  const board = await draw(app, session);
  const pings = forId && (await takePing(app, forId, actor.at));
  // A phone may show a mention in an embed as a bare number, unless the message's text has it too.
  const message: Message = forId
    ? { ...board, content: `<@${forId}>`, pings: pings ? { users: [forId] } : undefined }
    : board;
  const content = lines(aside, forId && !pings && t('notes.notPinged', { minutes: PING_REST_MS / 60_000 }));
  const reply = postBoard(app, session, message, content ? { content } : undefined);
  // Others are waiting for a match's next word, and reach it from their own boards.
  if (isStage(session) && session.position > 1) return reply;
  return { ...reply, ifUnseen: ({ id }) => withdrawUnseen(context, session, id) };
}

export function unfitRival({ actor }: Context, { id, bot }: { id: string; bot: boolean }): Refusal | null {
  return bot ? { refused: 'not-a-bot' } : id === actor.id ? { refused: 'not-yourself' } : null;
}

export async function playDaily(context: Context): Promise<Reply> {
  const { app, actor } = context;
  const started = await startDaily(app, actor, 'daily');
  if (isRefusal(started)) return refuse(context, started);
  return postBoard(app, started.session, await draw(app, started.session));
}

/** Posts a new session's board, or brings back the one that was in its way. `asked` is what a command gave. */
export async function showStart(
  context: Context,
  started: Started | Refusal,
  asked?: { mode: string; names: readonly string[]; forId?: string | null },
): Promise<Reply> {
  const { app, actor, t } = context;
  if (isRefusal(started)) return refuse(context, started);
  const { session, isNew, fewWords } = started;
  if (isNew) {
    const unranked = fewWords ? t('notes.fewWords', { count: fewWords, least: LEAST_RANKED_POOL }) : null;
    const aside = asked && lines(await missedLoss(context, session), otherLanguage(context, session), unranked);
    return postNew(context, session, aside, asked?.forId);
  }

  // Half a crowd taps Play again, and the board should not jump for each of them.
  if (!asked && !isOnlyForOne(session) && actor.at - session.startedAt < JUST_BEGUN_MS)
    return note(t('notes.justBegun'));
  const running = isStage(session) ? session.contest.kind : session.mode;
  const ignored = asked?.names.filter((name) => name !== 'mode' || asked.mode !== running) ?? [];
  const board = { ...(await draw(app, session)), content: sentencesFor(session)('notes.running') };
  return postBoard(app, session, board, ignoredOptions(t, 'running', ignored));
}

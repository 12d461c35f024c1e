// The replies to a start, whichever command or button made it.
import type { App } from '../../src/boards/app.js';
import { type Display, postDisplay, sentencesFor, syncMessages } from '../../src/boards/display.js';
import { boardOf } from '../../src/boards/posting.js';
import { cardOf } from '../../src/contests/cards.js';
import { changePace } from '../../src/contests/pace.js';
import { cancelStage } from '../../src/contests/stages.js';
import { type Afterwards, type Message, note, type Reply } from '../../src/discord/reply.js';
import { startDaily } from '../../src/play/daily.js';
import { noteOpened } from '../../src/play/focus.js';
import { PING_REST_MS, takePing } from '../../src/play/pings.js';
import { endRound } from '../../src/play/rounds.js';
import { type Holder, holderOf, isDeal, type Started } from '../../src/play/slots.js';
import { startRound } from '../../src/play/start.js';
import { askedFor } from '../../src/rules/contests/pace.js';
import { keptUntil, type Stage } from '../../src/rules/contests/stage.js';
import { isServer } from '../../src/rules/place.js';
import { isRefusal, type Refusal } from '../../src/rules/refusal.js';
import { channelSlot, factsOf, isHosted, isPrivate, optionsOf, type Round, written } from '../../src/rules/round.js';
import { ignoredOptions, remarksText } from '../../src/views/notes.js';
import { lines } from '../../src/views/parts.js';
import { plain, relativeTime } from '../../src/views/text.js';
import { type Context, refuse } from '../context.js';
import { narrate } from './narration.js';
import { refusalNote } from './refusals.js';

const JUST_BEGUN_MS = 30_000;

/** What a command gave: the mode or kind of contest, the names of its options, and the person whom the game is for. */
export interface Asked {
  readonly mode: string;
  readonly names: readonly string[];
  readonly forId?: string | null;
}

const isStage = (game: Round | Stage): game is Stage => 'contest' in game;

const displayOf = (app: App, game: Round | Stage): Display => (isStage(game) ? cardOf(app, game) : boardOf(app, game));

/** A private board is out of reach by the time that it expires, so its owner hears of the loss with the next one. */
async function missedLoss({ app, t }: Context, game: Round | Stage): Promise<string | null> {
  const expired = !isStage(game) && isPrivate(game) ? await app.store.rounds.expiredBefore(game) : null;
  return expired && factsOf(expired).ranked ? t('notes.expiredAsLoss', { word: plain(written(expired)) }) : null;
}

/** A server's own list, the operator's words and some themes come in one language only. */
function otherLanguage({ t }: Context, game: Round | Stage): string | null {
  const { language } = game.alphabet;
  const { language: asked } = isStage(game) ? game.contest.options : optionsOf(game);
  return (asked ?? language) === language ? null : t('notes.ignored.language', { language });
}

/** Frees the channel of a new game that only its starter can see. A drawn word becomes a private round in its place. */
async function withdrawUnseen(context: Context, game: Round | Stage, ...[{ id }, tell]: Parameters<Afterwards>) {
  const { app, actor } = context;
  const change = await (isStage(game)
    ? cancelStage(app, { ...actor, isModerator: true }, game.id)
    : endRound(app, game.id, 'cancelled', { id: null, at: actor.at }));
  const isDrawn = !isStage(game) && game.source === 'pool';
  const solo = isDrawn && (await startRound(app, actor, { mode: 'solo', options: game.options, previous: null }));
  const round = solo && !isRefusal(solo) && roundIn(solo);
  const address = { channelId: null, messageId: id };
  if (!round) {
    if (change) await app.messages.edit(address, refusalNote(sentencesFor(game), { refused: 'unseen' }));
    return;
  }
  const board = boardOf(app, round);
  const message = await board.draw();
  await app.messages.edit(address, message);
  await syncMessages(app, board, { id, isPrivate: true }, message);
  await narrate(context, board.inWords, tell);
}

/** The player's own round, whether it is new or was already running. */
function roundIn(started: Started<Round>): Round | null {
  if ('begun' in started) return started.begun;
  return isDeal(started.running) ? null : started.running;
}

/** Posts the first message of a game, with a ping for the person whom it is for unless they had one lately. */
export async function postNew(
  context: Context,
  game: Round | Stage,
  aside?: string | null,
  forId?: string | null,
): Promise<Reply> {
  const { app, actor, t } = context;
  const display = displayOf(app, game);
  const drawn = await display.draw();
  const pings = forId && (await takePing(app, forId, actor.at));
  // A phone may show a mention in an embed as a bare number, unless the message's text has it too.
  const message: Message = forId
    ? { ...drawn, content: `<@${forId}>`, pings: pings ? { users: [forId] } : undefined }
    : drawn;
  const content = lines(aside, forId && !pings && t('notes.notPinged', { minutes: PING_REST_MS / 60_000 }));
  const reply = postDisplay(app, display, message, content ? { content } : undefined);
  // Others are waiting for a match's next word, and reach it from their own boards.
  if (isStage(game) && game.position > 1) return reply;
  return { ...reply, ifUnseen: (shown, tell) => withdrawUnseen(context, game, shown, tell) };
}

/** `member` is what Discord sent of the person's membership. In a server, it sends none for an outsider. */
export function unfitRival({ actor }: Context, user: { id: string; bot: boolean }, member: unknown): Refusal | null {
  if (user.bot) return { refused: 'not-a-bot' };
  if (user.id === actor.id) return { refused: 'not-yourself' };
  return isServer(actor.placeId) && !member ? { refused: 'not-here' } : null;
}

export async function playDaily(context: Context): Promise<Reply> {
  const started = await startDaily(context.app, context.actor, 'daily');
  if (isRefusal(started)) return refuse(context, started);
  const round = roundIn(started);
  if (!round) return refuse(context, { refused: 'gone' });
  if ('running' in started) await noteOpened(context.app, context.actor, round);
  const board = boardOf(context.app, round);
  const content = 'begun' in started && remarksText(context.t, started.remarks);
  return postDisplay(context.app, board, await board.draw(), content ? { content } : undefined);
}

/** Posts a new game's first message, or brings back the game that was in its way. */
export async function showStart(
  context: Context,
  started: Started<Round | Stage> | Refusal,
  asked?: Asked,
): Promise<Reply> {
  if (isRefusal(started)) return refuse(context, started);
  if ('running' in started) return bringBack(context, started.running, asked);
  const { begun } = started;
  const onWords = remarksText(context.t, started.remarks);
  const aside = asked && lines(await missedLoss(context, begun), otherLanguage(context, begun), onWords);
  return postNew(context, begun, aside, asked?.forId);
}

/** Brings back whatever is running in the channel, and starts nothing. */
export async function showRunning(context: Context): Promise<Reply> {
  const { app, actor } = context;
  const holder = await holderOf(app, channelSlot(actor.channelId), actor.at);
  return holder ? bringBack(context, holder, { mode: 'together', names: [] }) : refuse(context, { refused: 'no-game' });
}

async function bringBack(context: Context, holder: Holder, asked?: Asked): Promise<Reply> {
  const { app, actor, t } = context;
  const game = isDeal(holder) ? await app.store.stages.find(holder.id) : holder;
  if (!game) return refuse(context, { refused: 'channel-busy' });
  const display = displayOf(app, game);
  // Half a crowd taps Play again, and the board should not jump for each of them.
  const hasJustBegun = display.isOpen && !display.isPrivate && actor.at - game.startedAt < JUST_BEGUN_MS;
  const isUnposted = !isStage(game) && isHosted(game) && !game.messageId;
  if (!asked && hasJustBegun && !isUnposted) return note(t('notes.justBegun'));
  if (!isStage(game)) await noteOpened(app, actor, game);
  else if (!(await changePace(app, game.id, askedFor))) return refuse(context, { refused: 'channel-busy' });
  const running = isStage(game) ? game.contest.kind : game.mode;
  const ignored = asked?.names.filter((name) => name !== 'mode' || asked.mode !== running) ?? [];
  const content =
    isStage(game) && !display.isOpen && game.interlude?.is !== 'counting'
      ? sentencesFor(game)('notes.betweenWords', { when: relativeTime(keptUntil(game)) })
      : sentencesFor(game)('notes.running');
  const message = { ...(await display.draw()), content };
  return postDisplay(app, display, message, ignoredOptions(t, 'running', ignored));
}

// With the faults off, tries whether a place can still be played in.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Message, Player, Reply } from '../../src/sandbox/index.js';
import type { Actions } from './actions.js';
import type { Guesser } from './choices.js';
import { idIn, readBoard, VOTE } from './transcript.js';

/** Together these outlast the pause after a strike. */
const STALL_MS = 500;
const MOST_STALLS = 6;
const COUNT_PATIENCE_MS = 10_000;
const LAST_CALL_PATIENCE_MS = 25_000;

/** Tries three times, since a busy machine can make an answer late without anything being stuck. */
const retry = async (act: () => Promise<Reply | undefined>) => (await act()) ?? (await act()) ?? act();

export class StuckCheck {
  constructor(
    private readonly actions: Actions,
    private readonly guesser: Guesser,
  ) {}

  /**
   * Plays out the round that /hangman gives, and then one more, which shows that the first gave up its place.
   * The player is a moderator, so as not to wait for a race's deadline. Gives the reason if the place is stuck.
   */
  async whyStuck(player: Player, mode: 'together' | 'solo'): Promise<string | undefined> {
    const place = mode === 'solo' ? `${player.name}'s solo game` : `#${player.channel.name}`;
    for (const which of ['the waiting round', 'a new round']) {
      const reply = await this.startAfterMatch(player, mode);
      const board = readBoard(reply?.message);
      if (!reply?.message || board?.status !== 'open') {
        return `${place}: /hangman gave no open board for ${which}, but: ${reply?.text.split('\n')[0] ?? 'no answer'}`;
      }
      const ended = await (board.isRace ? this.race(player, reply.message) : this.play(player, reply.message));
      if (!ended) return `${place}: round ${board.roundId} cannot be played to its end`;
    }
    return undefined;
  }

  /** A match keeps its channel between two words, so its last word is played first. */
  private async startAfterMatch(player: Player, mode: string): Promise<Reply | undefined> {
    const start = () => retry(() => this.actions.start(player, { mode }));
    const reply = await start();
    const card = reply?.message;
    if (!card || !idIn(card, ['next'])) return reply;
    const next = (await retry(() => this.actions.press(player, card, 'next word')))?.message;
    // If the match has just gone on by itself, the tap is refused, and starting brings that word back.
    if (next && readBoard(next)) await this.race(player, next);
    return start();
  }

  private async race(player: Player, message: Message): Promise<boolean> {
    // The race may reach its deadline at any moment, and then there is no board to play.
    const own = (await retry(() => this.actions.press(player, message, 'Join')))?.message;
    const played = !own || !readBoard(own) || (await this.play(player, own));
    await retry(() => this.actions.press(player, message, 'Finish'));
    // Others may be mid-word, and get a last call.
    const giveUpAt = Date.now() + LAST_CALL_PATIENCE_MS;
    while (readBoard(message)?.status === 'open' && Date.now() < giveUpAt) await sleep(STALL_MS);
    return played && readBoard(message)?.status === 'ended';
  }

  private async play(first: Player, message: Message): Promise<boolean> {
    let player = first;
    for (let stalls = 0; stalls <= MOST_STALLS;) {
      const board = readBoard(message);
      // A racer's board that closes untouched has no control left to be read by.
      if (!board) return message.embeds.length > 0;
      if (board.status !== 'open') return true;
      await this.actions.tapLetter(player, message, this.guesser.letter(board));
      const giveUpAt = Date.now() + (board.game === VOTE ? COUNT_PATIENCE_MS : 0);
      while (readBoard(message)?.guesses.length === board.guesses.length && Date.now() < giveUpAt)
        await sleep(STALL_MS);
      const after = readBoard(message);
      if (after?.status !== 'open' || after.guesses.length > board.guesses.length) {
        stalls = 0;
        continue;
      }
      // A fair-play rule may be holding this person back.
      stalls++;
      if (!message.private) player = first.neighbour(`Visitor${board.guesses.length}`);
      await sleep(STALL_MS);
    }
    return false;
  }
}

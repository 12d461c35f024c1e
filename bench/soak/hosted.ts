import { setTimeout as sleep } from 'node:timers/promises';
import { writeTimeOfDay } from '../../src/rules/daily-post.js';
import { pick } from '../../src/rules/random.js';
import { WEEKDAYS } from '../../src/rules/weekly-event.js';
import type { Message, Player } from '../../src/sandbox/index.js';
import type { Context } from './channel.js';
import { idIn, readBoard } from './transcript.js';

/** Outlasts the pause before a next word. After that, Discord is taken to have refused it. */
const SILENCE_MS = 25_000;
const END_PATIENCE_MS = 150_000;
/** A moderator cancels each event on this word, so that autoplay has to come back. */
const LAST_WORD = /word (?!1 )/;

/** A channel that the bot keeps going: autoplay, which a weekly match interrupts. Nobody starts a game here. */
export class HostedChannel {
  /** What the bot posted more than once. */
  readonly doubled: string[] = [];
  private readonly posted = new Set<string>();
  private readonly racers = new Map<Player, Message>();
  private message: Message | undefined;
  private heardAt = 0;
  private words = 0;
  private event: { day: string; time: string } | undefined;
  private wantsEvent = true;
  /** Autoplay's latest post, and whether an event's card has come since. */
  private word: { roundId: string; message: Message; isInterrupted: boolean } | undefined;

  constructor(
    private readonly moderator: Player,
    private readonly guests: readonly Player[],
    private readonly context: Context,
  ) {
    moderator.discord.on('messageCreate', (message) => {
      if (message.channel === moderator.channel && !message.private) this.see(message);
    });
  }

  async takeTurn(): Promise<void> {
    const { actions, shards, guesser, random } = this.context;
    await shards.running(this.moderator.server?.id);
    const { message, guests } = this;
    const board = readBoard(message);
    if (Date.now() - this.heardAt > SILENCE_MS && board?.status !== 'open') return this.revive();
    if (!message || !board) return;
    if (board.status !== 'open') return this.wantsEvent && !board.isRace ? this.planEvent() : undefined;
    this.heardAt = Date.now();
    if (board.isRace) return this.race(message);
    await actions.tapLetter(pick(guests, random), message, guesser.letter(board));
  }

  /** Plays until autoplay has posted two more words. Gives the reason if it does not. */
  async whyStuck(): Promise<string | undefined> {
    this.wantsEvent = false;
    const [goal, giveUpAt] = [this.words + 2, Date.now() + END_PATIENCE_MS];
    while (this.words < goal && Date.now() < giveUpAt) await Promise.all([this.takeTurn(), sleep(50)]);
    return this.words < goal ? `#${this.moderator.channel.name}: autoplay does not go on` : undefined;
  }

  private see(message: Message): void {
    const board = readBoard(message);
    if (board) {
      this.message = message;
      this.heardAt = Date.now();
      this.racers.clear();
    }
    if (!message.isUnprompted) return;
    const what = board?.roundId ?? message.text;
    if (this.posted.has(what) && !this.isSetAside(what))
      this.doubled.push(`#${message.channel.name} got ${what} twice`);
    this.posted.add(what);
    if (!board) return;
    if (board.isRace) {
      this.wantsEvent = false;
      if (this.word) this.word.isInterrupted = true;
    } else {
      this.words++;
      this.word = { roundId: board.roundId, message, isInterrupted: false };
    }
    this.context.tally.add(board.isRace ? 'event words' : 'autoplay words');
  }

  /**
   * The word that an event took the channel from is posted again after it. Discord may refuse either the event's card
   * or the edit that puts the word away, so one of them is proof enough.
   */
  private isSetAside(roundId: string): boolean {
    const { word } = this;
    return word?.roundId === roundId && (word.isInterrupted || word.message.text.includes('put this word away'));
  }

  /** Turns autoplay on, as a manager would again after a refusal. */
  private async revive(): Promise<void> {
    const { moderator } = this;
    this.heardAt = Date.now();
    const reply = await this.context.actions.start(moderator, { channel: moderator.channel.name }, 'settings autoplay');
    if (!reply) this.heardAt = 0;
  }

  /** An event for this very minute opens at once. The one before it is removed, since its card never came. */
  private async planEvent(): Promise<void> {
    const now = new Date();
    const day = WEEKDAYS[(now.getUTCDay() + 6) % 7] ?? '';
    const time = writeTimeOfDay(now.getUTCHours() * 60 + now.getUTCMinutes());
    if (this.event?.time === time) return;
    const set = (options: Record<string, string>) =>
      this.context.actions.start(this.moderator, options, 'settings event');
    if (this.event) await set({ day: this.event.day, time: 'off' });
    if (await set({ day, time })) this.event = { day, time };
  }

  private async race(card: Message): Promise<void> {
    const { actions, guesser } = this.context;
    if (LAST_WORD.test(readBoard(card)?.game ?? '')) {
      await actions.press(this.moderator, card, 'Cancel');
      return;
    }
    const play = async (player: Player): Promise<boolean> => {
      const own = this.racers.get(player) ?? (await actions.press(player, card, 'Join'))?.message;
      const board = readBoard(own);
      if (!own || !board || !own.private) return false;
      this.racers.set(player, own);
      if (board.status === 'open') await actions.tapLetter(player, own, guesser.letter(board));
      return board.status !== 'open';
    };
    const areDone = (await Promise.all(this.guests.map(play))).every(Boolean);
    if (areDone && idIn(card, ['finish'])) await actions.press(this.moderator, card, 'Finish');
  }
}

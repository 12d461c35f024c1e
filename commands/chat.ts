// Guessing by typing: a letter or a word in the bot's own direct messages, and a single letter in a server.
import type { App } from '../src/boards/app.js';
import { sentencesFor } from '../src/boards/display.js';
import { boardOf } from '../src/boards/posting.js';
import { bringBackTyped, showTyped } from '../src/boards/typed.js';
import type { Pace } from '../src/discord/limits.js';
import type { Message } from '../src/discord/reply.js';
import { sentencesIn } from '../src/languages/language.js';
import { guess } from '../src/play/guess.js';
import { placeLanguage } from '../src/play/place-language.js';
import { inTypedOrder, sayGuess } from '../src/play/typed-guess.js';
import { type Actor, isServer } from '../src/rules/place.js';
import { isRefusal, type Refusal } from '../src/rules/refusal.js';
import { learnersLanguageOf, type Round } from '../src/rules/round.js';
import { explain, whichBoard } from '../src/views/notes.js';
import { plain } from '../src/views/text.js';
import type { Context } from './context.js';
import { firstScreen } from './controls/menu.js';
import { narrate } from './controls/narration.js';
import { refusalNote } from './controls/refusals.js';

const ONE_KEY = /^[\p{L}\p{Nd}]\p{M}{0,2}$/u;
/** These show that a letter was meant as a guess. Any other refusal means that it was only chat. */
const WORTH_A_REMARK: readonly Refusal['refused'][] = ['repeat', 'turn', 'strike-pause', 'strike-share'];

/** In a server, whatever cannot be a guess is dropped here, before any query. */
export function hear(app: Context['app'], pace: Pace, speaker: Actor, said: string): void {
  const text = said.trim();
  const inServer = isServer(speaker.placeId);
  if ((inServer && !ONE_KEY.test(text)) || app.timers.stopped || pace.count(speaker.id, speaker.at) !== null) return;
  const play = () => (inServer ? playInChannel : playAlone)(app, speaker, text);
  void app.timers.run(() => inTypedOrder(app, speaker, play));
}

async function playInChannel(app: App, speaker: Actor, letter: string): Promise<void> {
  const roundId = app.chatRounds.roundFor(speaker);
  if (!roundId || !(await app.store.places.settings(speaker.placeId)).typing) return;
  const change = await guess(app, speaker, roundId, letter);
  if (change?.round.status !== 'open') app.chatRounds.forget(speaker.channelId, roundId);
  if (!change) return;
  const { round, refusal } = change;
  if (!refusal) showTyped(app, change);
  // Nobody can be sent a private note here, so the board carries it.
  else if (WORTH_A_REMARK.includes(refusal.refused))
    showTyped(app, change, `-# ${plain(speaker.name, 32)}: ${explain(sentencesFor(round), refusal)}`);
}

async function playAlone(app: Context['app'], speaker: Actor, text: string): Promise<void> {
  const outcome = await sayGuess(app, speaker, text);
  const played = 'round' in outcome ? outcome.round : 'bringBack' in outcome ? outcome.bringBack : null;
  const t = sentencesIn((played && learnersLanguageOf(played)) ?? (await placeLanguage(app, speaker)));
  const say = (message: Message) => app.messages.post(speaker.channelId, message);
  const speak = (round: Round) => narrate({ app, actor: speaker }, boardOf(app, round).inWords, say);
  if (Array.isArray(outcome))
    await say(outcome.length === 0 ? await firstScreen({ app, actor: speaker, t }) : whichBoard(t, outcome, text));
  else if (isRefusal(outcome)) await say(refusalNote(t, outcome));
  else if ('bringBack' in outcome) {
    await speak(outcome.bringBack);
    await bringBackTyped(app, outcome.bringBack, t('notes.welcomeBack'));
  } else if (outcome.refusal) await say(refusalNote(t, outcome.refusal));
  else {
    await speak(outcome.round);
    showTyped(app, outcome);
  }
}

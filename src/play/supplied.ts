// The games on a word or a phrase that a member types into a form.
import { setTimeout as sleep } from 'node:timers/promises';
import type { BaseInteraction } from 'discord.js';
import { type Actor, actorOf } from '../discord/actor.js';
import type { Control } from '../discord/handlers.js';
import { note, openForm, post, type Reply } from '../discord/reply.js';
import { readPhrase, strikesFor } from '../rules/digits.js';
import { readWord } from '../rules/letters.js';
import { DEFAULT_STRIKES, MAX_STRIKES, NO_WISHES, type Opening, openRound } from '../rules/round.js';
import { channelSlot } from '../rules/slots.js';
import { loadSolver } from '../solver/load.js';
import { playWord } from '../solver/play.js';
import { computerGame } from '../views/computer.js';
import { ALL_TEN_DIGITS, phraseProblem } from '../views/digits.js';
import { CLUE_INPUT, FORM_MODES, type FormMode, secretForm, TEXT_INPUT, unusableWord } from '../views/forms.js';
import { NOTES } from '../views/notes.js';
import { describeWordProblem } from '../words/word-file.js';
import type { App } from './app.js';
import { postBoard } from './boards.js';
import { draw } from './draw.js';
import { supplyGate } from './gates.js';
import { claim, following, holderOf, newRoundId } from './slots.js';

/** A form cannot be deferred, so this is all the time that the store gets before one opens. */
const EARLY_CHECK_MS = 500;

export const asFormMode = (text: string | undefined): FormMode | undefined => FORM_MODES.find((mode) => mode === text);

export function readStrikes(text: string | undefined): number | null {
  const strikes = Number(text);
  return Number.isInteger(strikes) && strikes >= 1 && strikes <= MAX_STRIKES ? strikes : null;
}

interface Request {
  readonly mode: FormMode;
  readonly strikes: number | null;
  readonly previousId: string | null;
}

/** Opens the form, unless it is known in time that filling it in would be in vain. Its submission is checked again. */
export async function askForSecret(app: App, interaction: BaseInteraction, request: Request): Promise<Reply> {
  if (request.mode !== 'computer' && !interaction.inGuild()) return note(NOTES.needsOthers);
  const check = async (): Promise<Reply | null> => {
    const refusal = await supplyGate(app, interaction, []);
    if (refusal || request.mode === 'computer') return refusal;
    return (await holderOf(app, channelSlot(actorOf(interaction).channelId))) && note(NOTES.channelBusy);
  };
  const refusal = await Promise.race([check().catch(() => null), sleep(EARLY_CHECK_MS, null, { ref: false })]);
  return refusal ?? openForm(secretForm(request.mode, request.strikes, request.previousId));
}

export const takeSecret: Control<App> = async (interaction, [modeName, limit, previousId], app) => {
  const mode = asFormMode(modeName);
  if (!mode || !interaction.isModalSubmit()) return note(NOTES.gone);
  const text = interaction.fields.getTextInputValue(TEXT_INPUT);
  const hasClue = interaction.fields.fields.has(CLUE_INPUT);
  const clue = hasClue
    ? interaction.fields
        .getTextInputValue(CLUE_INPUT)
        .replace(/\p{Cc}/gu, ' ')
        .trim()
    : '';
  const refusal = await supplyGate(app, interaction, [text, clue]);
  if (refusal) return refusal;

  const actor = actorOf(interaction);
  if (mode === 'digits') return hidePhrase(app, actor, text, previousId);
  const read = readWord(text);
  if ('problem' in read) return note(unusableWord(describeWordProblem(read.problem)));
  const strikes = readStrikes(limit);
  if (mode === 'computer') return faceComputer(app, actor, read.word, strikes ?? DEFAULT_STRIKES);
  const maxStrikes = strikes ?? (await app.store.servers.settings(actor.guildId)).strikes;
  const asked = { ...NO_WISHES, strikes };
  return setRound(app, actor, { mode, secret: read.word, clue: clue || null, maxStrikes, asked }, previousId);
};

function hidePhrase(app: App, actor: Actor, text: string, previousId: string | undefined): Reply | Promise<Reply> {
  const phrase = readPhrase(text);
  if ('problem' in phrase) return note(phraseProblem(phrase));
  const maxStrikes = strikesFor(phrase.digits);
  if (maxStrikes === 0) return note(ALL_TEN_DIGITS);
  return setRound(app, actor, { mode: 'digits', secret: phrase.digits, counts: phrase.counts, maxStrikes }, previousId);
}

type Terms = Pick<Opening, 'mode' | 'secret' | 'maxStrikes' | 'clue' | 'counts' | 'asked'>;

async function setRound(app: App, setter: Actor, terms: Terms, previousId: string | undefined): Promise<Reply> {
  const { guildId, channelId } = setter;
  await app.store.members.remember(setter);
  const series = following(previousId ? await app.store.rounds.find(previousId) : null);
  const now = app.now();
  const round = openRound({ id: newRoundId(now), guildId, channelId, starterId: setter.id, ...terms, ...series }, now);
  return (await claim(app, round)) === round ? postBoard(app, round, await draw(app, round)) : note(NOTES.channelBusy);
}

async function faceComputer(app: App, actor: Actor, word: string, maxStrikes: number): Promise<Reply> {
  const solver = await loadSolver();
  const game = await playWord(solver, word, maxStrikes);
  const inDictionary = solver.knows(word);
  if (inDictionary) await app.store.members.countComputerGame(actor, !game.won);
  const { mask: blank } = await app.store.servers.settings(actor.guildId);
  return post(computerGame({ word, author: actor.name, maxStrikes, inDictionary, blank }, game));
}

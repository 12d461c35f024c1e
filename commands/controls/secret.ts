// The form in which a member types a secret word or phrase.
import { setTimeout as sleep } from 'node:timers/promises';
import { ButtonStyle, type ModalSubmitInteraction } from 'discord.js';
import { note, openForm, post, type Reply } from '../../src/discord/reply.js';
import { asLanguage, sentencesIn } from '../../src/languages/language.js';
import { faceComputer, needsOthers, obstacleTo, setPhrase, setWord, type Supplied } from '../../src/play/supplied.js';
import { isFormMode, MAX_STRIKES, takesFrom } from '../../src/rules/modes.js';
import { isRefusal, type Refusal } from '../../src/rules/refusal.js';
import { computerMessage } from '../../src/views/computer.js';
import { CLUE_INPUT, secretForm, type SecretRequest, TEXT_INPUT } from '../../src/views/forms.js';
import { explain, ignoredOptions } from '../../src/views/notes.js';
import { actionId, button, present, row } from '../../src/views/parts.js';
import { type Context, type Control, refuse } from '../context.js';
import { postNew } from './starts.js';

/** A form cannot be deferred, so this is all the time that the store gets before one opens. */
const EARLY_CHECK_MS = 500;

export const NO_REQUEST = { strikes: null, language: null, previousId: null, addresseeId: null, ignored: [] };

/** Opens the form, unless it is known in time that filling it in would be in vain. Its submission is checked again. */
export async function askForSecret(context: Context, request: SecretRequest): Promise<Reply> {
  const { app, actor, t } = context;
  if (needsOthers(actor, request.mode)) return refuse(context, { refused: 'needs-others' });
  const check = obstacleTo(app, actor, request.mode, request.addresseeId).catch(() => null);
  const obstacle = await Promise.race([check, sleep(EARLY_CHECK_MS, null, { ref: false })]);
  return obstacle ? refuse(context, obstacle) : openForm(secretForm(t, request, app.unusedClues.get(actor.id)));
}

function readRequest([mode = '', limit, previousId = '', ...more]: (string | undefined)[]): SecretRequest | null {
  if (!isFormMode(mode)) return null;
  const strikes = Number(limit);
  const isLimit = Number.isInteger(strikes) && strikes >= 1 && strikes <= MAX_STRIKES;
  // What follows is an addressee's id and a language, if there are any, and the names of the options that were ignored.
  const addresseeId = /^\d+$/.exec(more[0] ?? '')?.[0] ?? null;
  const rest = more.slice(addresseeId ? 1 : 0);
  const language = asLanguage(rest[0]);
  const ignored = rest.slice(language ? 1 : 0).map(String);
  return { mode, strikes: isLimit ? strikes : null, language, previousId: previousId || null, addresseeId, ignored };
}

function readClue({ fields }: ModalSubmitInteraction): string {
  const typed = fields.fields.has(CLUE_INPUT) ? fields.getTextInputValue(CLUE_INPUT) : '';
  return typed.replace(/\p{Cc}/gu, ' ').trim();
}

async function play(context: Context, { mode, ignored }: SecretRequest, supplied: Supplied): Promise<Reply | Refusal> {
  const { app, actor, t } = context;
  const aside = ignoredOptions(t, 'supplied', ignored);
  if (takesFrom('for-computer', mode)) {
    const game = await faceComputer(app, actor, supplied);
    if (isRefusal(game)) return game;
    const { mask: blank } = await app.store.places.settings(actor.placeId);
    return post(
      computerMessage(sentencesIn(game.language), actor, { ...game, mode, blank, asked: supplied.language }),
      aside,
    );
  }
  const started = await (takesFrom('member', mode)
    ? setWord(app, actor, mode, supplied)
    : setPhrase(app, actor, mode, supplied));
  return isRefusal(started) ? started : postNew(context, started.session, aside?.content, supplied.addresseeId);
}

/** Play again, where that takes a new secret. */
const compose: Control = (_interaction, [previousId, mode, strikes, ...more], context) => {
  const request = readRequest([mode, strikes, previousId, ...more]);
  return request ? askForSecret(context, request) : refuse(context, { refused: 'gone' });
};

const secret: Control = async (interaction, parts, context) => {
  const { app, actor, t } = context;
  const request = readRequest(parts);
  if (!request || !interaction.isModalSubmit()) return refuse(context, { refused: 'gone' });
  const clue = readClue(interaction);
  const reply = await play(context, request, {
    ...request,
    text: interaction.fields.getTextInputValue(TEXT_INPUT),
    clue,
  });
  app.unusedClues.set(actor.id, isRefusal(reply) && clue ? clue : undefined);
  if (!isRefusal(reply)) return reply;
  const retry = actionId(
    'compose',
    request.previousId,
    request.mode,
    request.strikes,
    ...present([request.addresseeId, request.language]),
  );
  return note({
    content: explain(t, reply),
    components: [row(button(t('controls.retry'), retry, ButtonStyle.Primary))],
  });
};

export const secretControls = { compose, secret };

// The form in which a member types a secret word or phrase.
import { ButtonStyle, type ModalSubmitInteraction } from 'discord.js';
import { note, openForm, post, type Reply } from '../../src/discord/reply.js';
import { sentencesIn } from '../../src/languages/language.js';
import { faceComputer, needsOthers, obstacleTo, setPhrase, setWord, type Supplied } from '../../src/play/supplied.js';
import { takesFrom } from '../../src/rules/modes.js';
import { isRefusal, type Refusal } from '../../src/rules/refusal.js';
import { computerMessage } from '../../src/views/computer.js';
import { CLUE_INPUT, secretForm, type SecretRequest, TEXT_INPUT } from '../../src/views/forms.js';
import { explain, ignoredOptions } from '../../src/views/notes.js';
import { button, row } from '../../src/views/parts.js';
import { IDS } from '../../src/views/ids.js';
import { type Context, control, refuse } from '../context.js';
import { inTimeForForm } from './forms.js';
import { postNew } from './starts.js';

export const NO_REQUEST = { strikes: null, language: null, previousId: null, addresseeId: null, ignored: [] };

/** Opens the form, unless it is known in time that filling it in would be in vain. Its submission is checked again. */
export async function askForSecret(context: Context, request: SecretRequest): Promise<Reply> {
  const { app, actor, t } = context;
  if (needsOthers(actor, request.mode)) return refuse(context, { refused: 'needs-others' });
  const obstacle = await inTimeForForm(obstacleTo(app, actor, request.mode, request.addresseeId));
  return obstacle ? refuse(context, obstacle) : openForm(secretForm(t, request, app.unusedClues.get(actor.id)));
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
  return isRefusal(started) ? started : postNew(context, started, aside?.content, supplied.addresseeId);
}

/** Play again, where that takes a new secret. */
const compose = control(IDS.compose, (_interaction, request, context) =>
  askForSecret(context, { ...request, ignored: [] }),
);

/** Play again, on a word that was sent to one person. Either of the two sends the other one, and anyone else the channel. */
const sendBack = control(IDS.sendBack, (_interaction, { setterId, playerId, ...request }, context) => {
  const addresseeId = { [setterId]: playerId, [playerId]: setterId }[context.actor.id] ?? null;
  return askForSecret(context, { ...request, addresseeId, mode: addresseeId ? 'addressed' : 'challenge', ignored: [] });
});

const secret = control(IDS.secret, async (interaction, request, context) => {
  const { app, actor, t } = context;
  if (!interaction.isModalSubmit()) return refuse(context, { refused: 'gone' });
  const clue = readClue(interaction);
  const reply = await play(context, request, {
    ...request,
    text: interaction.fields.getTextInputValue(TEXT_INPUT),
    clue,
  });
  app.unusedClues.set(actor.id, isRefusal(reply) && clue ? clue : undefined);
  if (!isRefusal(reply)) return reply;
  return note({
    content: explain(t, reply),
    components: [row(button(t('controls.retry'), IDS.compose(request), ButtonStyle.Primary))],
  });
});

export const secretControls = [compose, sendBack, secret];

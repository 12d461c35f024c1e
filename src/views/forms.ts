import { type APILabelComponent, type APITextInputComponent, ComponentType, TextInputStyle } from 'discord.js';
import type { Form } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import { MAX_WORD_LENGTH } from '../rules/alphabet.js';
import { MAX_PHRASE_LENGTH } from '../rules/digits.js';
import { type FormMode, takesFrom } from '../rules/modes.js';
import { IDS } from './ids.js';
import { present } from './parts.js';

export const TEXT_INPUT = 'text';
export const CLUE_INPUT = 'clue';

export const MAX_CLUE_LENGTH = 200;
export const MAX_TYPED_WORD = 100;
/** Discord counts an emoji as several characters, so its limit only keeps the absurd out, and ours is checked later. */
export const MAX_TYPED_PHRASE = 2000;

const LIMITS = { letters: MAX_WORD_LENGTH, characters: MAX_PHRASE_LENGTH };
const MAX_LENGTHS = {
  solve: MAX_TYPED_WORD,
  member: MAX_TYPED_WORD,
  'for-computer': MAX_TYPED_WORD,
  phrase: MAX_TYPED_PHRASE,
  clue: MAX_CLUE_LENGTH,
};

/** A field of one line. Unless `terms` say otherwise, it is the form's `TEXT_INPUT` and must be filled in. */
export const textInput = (
  label: string,
  description: string | undefined,
  terms: Partial<APITextInputComponent>,
): APILabelComponent => ({
  type: ComponentType.Label,
  label,
  description,
  component: { type: ComponentType.TextInput, custom_id: TEXT_INPUT, style: TextInputStyle.Short, ...terms },
});

function input(t: Translate, kind: keyof typeof MAX_LENGTHS, value?: string): APILabelComponent {
  const required = kind !== 'clue';
  return textInput(t(`forms.${kind}.label`), t(`forms.${kind}.about`, LIMITS), {
    custom_id: required ? TEXT_INPUT : CLUE_INPUT,
    max_length: MAX_LENGTHS[kind],
    required,
    value,
  });
}

export const solveForm = (t: Translate, roundId: string): Form => ({
  custom_id: IDS.answer({ roundId }),
  title: t('forms.solve.title'),
  components: [input(t, 'solve')],
});

/** What opened a form for a secret. It travels in the form's custom id. */
export interface SecretRequest {
  readonly mode: FormMode;
  readonly strikes: number | null;
  readonly language: string | null;
  /** The round whose Play again was tapped. */
  readonly previousId: string | null;
  /** The one person whom the word is for. */
  readonly addresseeId: string | null;
  /** The options that were given, and that mean nothing for a member's own word. */
  readonly ignored: readonly string[];
}

/** `clue` is what they typed for a word that was refused. */
export function secretForm(t: Translate, request: SecretRequest, clue?: string): Form {
  const { mode, addresseeId } = request;
  const source = takesFrom('member', mode) ? 'member' : takesFrom('phrase', mode) ? 'phrase' : 'for-computer';
  return {
    custom_id: IDS.secret(request),
    title: addresseeId ? t('forms.addressed.title') : t(`forms.${source}.title`),
    components: present([input(t, source), source === 'member' && input(t, 'clue', clue)]),
  };
}

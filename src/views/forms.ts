import { type APILabelComponent, ComponentType, TextInputStyle } from 'discord.js';
import { customId } from '../discord/custom-id.js';
import type { Form } from '../discord/reply.js';
import { MAX_PHRASE_LENGTH } from '../rules/digits.js';
import { MAX_WORD_LENGTH } from '../rules/letters.js';
import { actionId } from './actions.js';
import { MAX_CLUE_LENGTH } from './board.js';

/** The modes in which a member supplies the secret. It comes through a form, as anyone can read a command's options. */
export const FORM_MODES = ['challenge', 'computer', 'digits'] as const;
export type FormMode = (typeof FORM_MODES)[number];

export const TEXT_INPUT = 'text';
export const CLUE_INPUT = 'clue';

/** Discord counts an emoji as several characters, so its limit only keeps the absurd out, and ours is checked later. */
export const MAX_TYPED_LENGTH = 2000;

function input(id: string, label: string, description: string, maxLength: number): APILabelComponent {
  const component = { type: ComponentType.TextInput, custom_id: id, style: TextInputStyle.Short } as const;
  return {
    type: ComponentType.Label,
    label,
    description,
    component: { ...component, max_length: maxLength, required: id === TEXT_INPUT },
  };
}

export const solveForm = (roundId: string): Form => ({
  custom_id: actionId('answer', roundId),
  title: 'Solve',
  components: [input(TEXT_INPUT, 'The whole word', 'A wrong word is a strike.', 100)],
});

const ONE_WORD = `One word of up to ${MAX_WORD_LENGTH} letters.`;

const SECRET_FORMS: Record<FormMode, Omit<Form, 'custom_id'>> = {
  challenge: {
    title: 'Challenge the channel',
    components: [
      input(TEXT_INPUT, 'Secret word', ONE_WORD, 100),
      input(CLUE_INPUT, 'Clue', 'Optional. Everyone sees it.', MAX_CLUE_LENGTH),
    ],
  },
  computer: { title: 'Stump the computer', components: [input(TEXT_INPUT, 'Your word', ONE_WORD, 100)] },
  digits: {
    title: 'Hide some digits',
    components: [
      input(
        TEXT_INPUT,
        'Secret phrase',
        `Up to ${MAX_PHRASE_LENGTH} characters. The channel guesses its digits.`,
        MAX_TYPED_LENGTH,
      ),
    ],
  },
};

/** `previousId` is the round whose Play again opened the form. */
export const secretForm = (mode: FormMode, strikes: number | null, previousId: string | null): Form => ({
  ...SECRET_FORMS[mode],
  custom_id: customId('secret', mode, strikes, previousId),
});

export const unusableWord = (problem: string): string => `Your secret ${problem}. Give ${ONE_WORD.toLowerCase()}`;

// The computer as a player.
import { ButtonStyle } from 'discord.js';
import type { Message } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import type { FormMode } from '../rules/modes.js';
import type { Actor } from '../rules/place.js';
import type { PlayedWord, Turn } from '../solver/play.js';
import { IDS } from './ids.js';
import { hideButton } from './keypad.js';
import { moreButton } from './menu.js';
import { button, COLOURS, figure, HIT, lines, MISS, present, row, spell } from './parts.js';
import { percent, plain } from './text.js';

interface ComputerGame extends PlayedWord {
  readonly mode: FormMode;
  readonly word: string;
  readonly maxStrikes: number;
  readonly inDictionary: boolean;
  readonly blank: string;
  /** The language that the setter asked for, which Play again asks for again. */
  readonly asked: string | null;
}

/** The word may always be one that the computer does not know, so it is never certain. */
export const chanceOf = (t: Translate, chance: number): string => percent(t, Math.min(chance, 0.99));

function reasonFor(t: Translate, { chance, fitting: count, isHunch }: Turn): string {
  if (!isHunch) return t('computer.turn', { chance: chanceOf(t, chance), count });
  return count > 0 ? t('computer.beyondKnown', { count }) : t('computer.hunch');
}

export function computerMessage(t: Translate, setter: Actor, game: ComputerGame): Message {
  const { mode, word, maxStrikes, inDictionary, blank, turns, strikes, won } = game;
  const outcome = won ? 'won' : 'lost';
  const account = turns.map((turn) => {
    const { guess, hit, mask } = turn;
    return lines(`${hit ? HIT : MISS} **${guess.toUpperCase()}** · ${reasonFor(t, turn)}`, `\`${spell(mask, blank)}\``);
  });
  const again = button(
    t('controls.again'),
    IDS.compose({ previousId: null, mode, strikes: maxStrikes, addresseeId: null, language: game.asked }),
    ButtonStyle.Primary,
  );
  return {
    embeds: [
      {
        title: t(`computer.title.${outcome}`),
        color: COLOURS[outcome],
        description: lines(
          t('computer.setBy', { name: plain(setter.name, 32), word }),
          ...account,
          t('board.thanks'),
          !inDictionary && `-# ${t('computer.notInDictionary')}`,
        ),
        fields: [figure(t('board.field.strikes'), `${strikes}/${maxStrikes}`)],
      },
    ],
    components: [row(...present([again, moreButton(t), hideButton(t, setter.placeId)]))],
  };
}

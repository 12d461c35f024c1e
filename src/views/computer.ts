// The computer as a player, and as a coach.
import { ButtonStyle } from 'discord.js';
import type { Message } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import { type FormMode, modeOf } from '../rules/modes.js';
import type { Actor } from '../rules/place.js';
import { type Round, written } from '../rules/round.js';
import type { PlayedWord, Turn } from '../solver/play.js';
import type { Review } from '../solver/review.js';
import { IDS } from './ids.js';
import { hideButton } from './keypad.js';
import { button, COLOURS, figure, HIT, lines, MISS, present, row, spell } from './parts.js';
import { code, percent, plain } from './text.js';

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
const chanceOf = (t: Translate, chance: number): string => percent(t, Math.min(chance, 0.99));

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
    components: [row(...present([again, hideButton(t, setter.placeId)]))],
  };
}

export function reviewMessage(t: Translate, round: Round, { steps, computer }: Review, list: string | null): Message {
  const account = steps.map(({ guess, hit, chance, best, wordsLeft }) => {
    const [own, highest] = [chanceOf(t, chance), chanceOf(t, best.chance)];
    const advice =
      own === highest
        ? t('computer.review.wasBest')
        : t('computer.review.best', { letter: best.letter.toUpperCase(), chance: highest });
    return lines(
      `${hit ? HIT : MISS} ${t('computer.review.chance', { guess: guess.toUpperCase(), chance: own })}`,
      `-# ${advice} · ${t('computer.review.left', { count: wordsLeft })}`,
    );
  });
  const ending = `${computer.won ? 'won' : 'lost'}${modeOf(round).wordChanges ? 'Still' : ''}` as const;
  const description = [
    list ? t('computer.review.aboutList', { list: code(list) }) : t('computer.review.about'),
    lines(...account),
    t(`computer.review.${ending}`, { strikes: t('units.strikes', { count: computer.strikes }) }),
  ].join('\n\n');
  return {
    embeds: [
      { title: t('computer.review.title', { word: plain(written(round)) }), color: COLOURS.neutral, description },
    ],
  };
}

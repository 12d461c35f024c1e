// What a match's card says of its next word.
import type { Translate } from '../../languages/catalogue.js';
import { isLastWord, MOST_IDLE_WORDS } from '../../rules/contests/pace.js';
import { isOpen } from '../../rules/contests/stage.js';
import { type Button, button } from '../../views/parts.js';
import { relativeTime } from '../../views/text.js';
import { CONTEST_IDS } from './ids.js';
import type { RaceCard } from './projection.js';

export function interludeLine(t: Translate, { interlude, idleWords, isHeld, canPost }: RaceCard): string | null {
  if (!interlude) return null;
  if (interlude.is === 'stopped') return t(idleWords >= MOST_IDLE_WORDS ? 'card.pace.idle' : 'card.pace.stopped');
  const when = relativeTime(interlude.ends);
  if (isHeld) return t('card.pace.held', { when });
  return interlude.is === 'counting' && canPost ? t('card.pace.counting', { when }) : t('card.pace.needsTap');
}

/** A match can be held during a word too, since the seconds after it are few. */
export function holdButton(t: Translate, card: RaceCard): Button | null {
  const { contest, interlude, isHeld, canPost } = card;
  if (isLastWord(card) || !canPost || !(isOpen(card) || interlude)) return null;
  const ids = { contestId: contest.id };
  return isHeld
    ? button(t('controls.release'), CONTEST_IDS.release(ids))
    : button(t('controls.hold'), CONTEST_IDS.hold(ids));
}

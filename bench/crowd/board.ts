// Plays one board in simulated time.
import { isRefusal } from '../../src/rules/refusal.js';
import { gameOf, type Round, withMove } from '../../src/rules/round.js';
import type { Person } from './people.js';
import type { Referee } from './referees.js';

/** Someone's part in a round. It yields the time at which it next wants to act. */
type Part = Generator<number, void>;

/** The round as it ends, or as it stands at its deadline. */
export function playBoard(opened: Round, people: readonly Person[], referee: Referee): Round {
  let round = opened;
  const history = [opened];

  function* play(person: Person): Part {
    const lag = person.delay('travel');
    const onScreenAt = (time: number) => gameOf(history.findLast(({ touchedAt }) => touchedAt + lag <= time) ?? opened);
    let now = opened.startedAt + person.delay('notice');
    for (;;) {
      yield now;
      // Thinking starts from the board as it was. If the key has gone meanwhile, they see that and choose again.
      let text = person.choose(onScreenAt(now));
      yield (now += person.delay('think'));
      while (onScreenAt(now).guesses.includes(text)) {
        text = person.choose(onScreenAt(now));
        yield (now += person.delay('react'));
      }
      yield (now += lag + (text.length > 1 ? person.delay('typeWord') : 0));

      const move = referee(round, { text, playerId: person.id, at: now });
      if (!isRefusal(move)) history.push((round = withMove(round, move)));
      now += lag;
      // The joker reads no notes, and just taps again.
      if (isRefusal(move) && person.role === 'player') now += person.delay('readNote');
    }
  }

  const parts = people.map((person) => ({ part: play(person), at: opened.startedAt }));
  while (round.status === 'open') {
    const next = parts.reduce((soonest, other) => (other.at < soonest.at ? other : soonest));
    if (next.at >= (round.deadline ?? Infinity)) break;
    next.at = next.part.next().value ?? Infinity;
  }
  return round;
}

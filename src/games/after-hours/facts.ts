import type { Fact } from '../../engine/contract/facts.ts';
import type { Seat } from '../../engine/seats.ts';
import { type Guess, type Round, type RoundResult, roleOf } from './state.ts';

export function dealFacts(round: Round): Fact[] {
  const turn = round.number;
  return [
    { turn, event: 'deal' },
    ...round.players.map((actor) => ({ turn, event: 'role', actor, detail: roleOf(round, actor) })),
  ];
}

export function triggerFacts({ number, trigger }: Round): Fact[] {
  return trigger === null ? [] : [{ turn: number, event: 'trigger', detail: trigger }];
}

/** A trigger is the words of whoever was last dealt the Leader. One that is removed has no `detail`. */
export function withoutWordsOf(seat: Seat, facts: readonly Fact[]): Fact[] {
  let leader: Seat | undefined;
  return facts.map((fact) => {
    const { turn, event, actor, detail } = fact;
    if (event === 'role' && detail === 'leader') leader = actor;
    return event === 'trigger' && leader === seat ? { turn, event } : fact;
  });
}

/** Holds only what the table was told, so never the name in a wrong guess. */
export function checkInFact({ number }: Round, caller: Seat, guess: Guess): Fact {
  return { turn: number, event: 'check-in', actor: caller, detail: guess };
}

export function voteFact({ number }: Round, caller: Seat, suspect: Seat | null): Fact {
  const fact = { turn: number, event: 'group-vote', actor: caller };
  return suspect === null ? { ...fact, detail: 'tie' } : { ...fact, target: suspect };
}

export function resultFact({ number }: Round, { ending }: RoundResult): Fact {
  return { turn: number, event: 'round-result', detail: ending };
}

export function voidFact({ number }: Round): Fact {
  return { turn: number, event: 'void' };
}

export function leaveFact({ number }: Round, actor: Seat): Fact {
  return { turn: number, event: 'left', actor };
}

import type { PlayersChoice } from '../../../../src/engine/contract/choices.ts';
import type { View } from './view.ts';

export function choices({ seats, me }: View): PlayersChoice[] {
  if (me === null || me.hasVoted) return [];
  const among = seats.filter((seat) => seat !== me.seat);
  return [{ kind: 'players', verb: 'accuse', label: 'Accuse', among, count: 1, silent: true }];
}

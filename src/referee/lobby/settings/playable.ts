import type { AnyGame } from '../../../engine/contract/game.ts';
import { allSeats } from '../../../engine/seats.ts';
import { Refusal } from '../../table/request.ts';

/** The sizes of table to which these settings can be dealt. */
export function playableSizes(game: AnyGame, settings: unknown): number[] {
  const sizes = allSeats(game.seats.max + 1).slice(game.seats.min);
  return sizes.filter((seats) => game.objection(settings, seats) === null);
}

/** Before the deal nobody knows how many will come, so any size will do. */
export function requirePlayable(game: AnyGame, settings: unknown): void {
  const objection = game.objection(settings, game.seats.max);
  if (objection !== null && playableSizes(game, settings).length === 0)
    throw new Refusal(objection);
}

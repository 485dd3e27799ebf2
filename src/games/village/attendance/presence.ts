import { isLiving, type Player } from '../state.ts';

export const QUIET_AFTER = 3;
/** Turns in a row, missed or sat out, after which a card offers to hand the seat over. */
export const HAND_OVER_AFTER = 3;
export const AWAY_ALLOWANCE = 10;

/** What the table knows of whoever sits in a living seat. */
export type Presence = 'here' | 'quiet' | 'away' | 'open' | 'retiring';

export function presenceOf(player: Player): Presence {
  if (!isLiving(player)) return 'here';
  if (player.retiring) return 'retiring';
  if (player.leftOnTurn !== null) return 'open';
  if (player.awayFor > 0) return 'away';
  return player.missed >= QUIET_AFTER ? 'quiet' : 'here';
}

/** The turn in which the holder left was not a whole one, so the next has to pass too. */
export function openForWholeTurn({ leftOnTurn }: Player, turn: number): boolean {
  return leftOnTurn !== null && turn > leftOnTurn + 1;
}

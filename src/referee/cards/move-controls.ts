import type { Move } from '../../engine/contract/choices.ts';
import type { Seat } from '../../engine/seats.ts';
import { cleanText } from '../../engine/text/text.ts';
import type { Press } from '../table/press.ts';

/*
 * A game's control has the choice's verb as its first argument. The second says where the value
 * is: nothing for a plain button or a form, a seat for a player's button, or one of these.
 */
export const SUGGESTIONS = 'list';
export const playersMenu = (part: number): string => `menu-${part}`;
export const NOBODY = 'nobody';

export function seatValue(seat: Seat): string {
  return String(seat);
}

/** Null if the press holds something that no control of ours offers. */
export function decodeMove({ args, values, text }: Press): Move | null {
  const [verb, source] = args;
  if (verb === undefined) return null;
  if (text !== null) return { verb, text: cleanText(text) };
  if (source === undefined) return values.length === 0 ? { verb } : null;
  if (source === SUGGESTIONS) {
    return values.length === 1 ? { verb, text: values[0], suggested: true } : null;
  }

  const picked = source.startsWith('menu-') ? values : [source];
  if (picked.length === 1 && picked[0] === NOBODY) return { verb, seats: [] };
  if (picked.length === 0 || !picked.every((value) => /^(0|[1-9]\d?)$/.test(value))) return null;
  return { verb, seats: picked.map(Number) };
}

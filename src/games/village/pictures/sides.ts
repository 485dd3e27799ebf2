import type { Side } from '../cast/traits.ts';
import { COLOURS } from './svg.ts';

export const SIDE_COLOURS: Record<Side, string> = {
  werewolf: COLOURS.orange,
  zombie: COLOURS.green,
  alone: COLOURS.violet,
  citizen: COLOURS.faint,
};

import type { Side } from '../roles/roles.ts';
import { COLOURS } from './svg.ts';

export const SIDE_COLOURS: Record<Side, string> = {
  werewolf: COLOURS.orange,
  zombie: COLOURS.green,
  citizen: COLOURS.faint,
};

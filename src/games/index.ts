import type { AnyGame } from '../engine/contract/game.ts';
import { afterHours } from './after-hours/index.ts';
import { missionVote } from './mission-vote/index.ts';
import { village } from './village/index.ts';

export const games: readonly AnyGame[] = [missionVote, village, afterHours];

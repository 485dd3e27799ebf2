import { MAX_MESSAGE_LENGTH, MESSAGES_A_TURN } from '../../../../src/engine/contract/talk.ts';
import { MAX_OPEN_GAMES } from '../../../../src/referee/lobby/quotas.ts';

/** The games that are played by hand, and the lobbies that the run opens, need places too. */
const ROOM_FOR_THE_REST = 10;

/** `whispers` are for each player and turn, and `length` is that of each text. */
export const SIZES = {
  usual: { players: 25, turn: 30, whispers: 2, length: 150, finished: 5000, open: 100 },
  large: {
    players: 40,
    turn: 300,
    whispers: MESSAGES_A_TURN,
    length: MAX_MESSAGE_LENGTH,
    finished: 50_000,
    open: MAX_OPEN_GAMES - ROOM_FOR_THE_REST,
  },
};

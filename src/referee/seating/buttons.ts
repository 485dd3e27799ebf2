import { say } from '../../engine/words/say.ts';
import { type Buttons, numberIn } from '../table/press.ts';
import { askToLeave, leaveLobby } from './leave.ts';
import { approve, volunteer } from './substitutes.ts';

export const seatingButtons: Buttons = {
  leave: { ifDoubleTap: () => say('double-tap-leave'), does: leaveLobby },
  'hand-over': { worksIn: 'anywhere', does: askToLeave },
  // An open seat is also offered by DM.
  'take-seat': { worksIn: 'channel-or-dm', does: volunteer },
  approve: {
    does: (context, request, gameId, { args: [userId = '', seat] }) =>
      approve(context, request, gameId, { userId, seat: numberIn(seat) }),
  },
};

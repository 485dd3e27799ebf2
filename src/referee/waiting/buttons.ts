import type { Buttons } from '../table/press.ts';
import { stopWaiting } from './actions.ts';

export const waitingButtons: Buttons = {
  'stop-waiting': {
    worksIn: 'anywhere',
    ifDoubleTap: () => 'Do you want to give up your place in line?',
    does: stopWaiting,
  },
};

import type { Buttons } from '../table/press.ts';
import { stopWaiting } from './actions.ts';

export const waitingButtons: Buttons = {
  'stop-waiting': { worksIn: 'anywhere', does: stopWaiting },
};

import type { BalanceChecker } from '../../../engine/contract/balance.ts';
import type { Screen } from './screen.ts';

export interface ErrandTools {
  readonly checkBalance: BalanceChecker;
  /** Sends a message that belongs to no game into the channel of the request. */
  post(screen: Screen): Promise<'posted' | 'too-soon' | 'failed'>;
}

/** Work that stores nothing and takes too long for an action. The person waits for the screen that it gives. */
export interface Errand {
  /** The screen is worded afterwards, since the reader's language does not outlast a wait. */
  errand(tools: ErrandTools): Promise<() => Screen>;
}

/** What `Check balance` asks. It is plain data, since another thread plays the games. */
export interface BalanceQuestion {
  /** The game's id. */
  readonly kind: string;
  readonly settings: unknown;
  readonly seats: number;
}

export interface WinRate {
  /** The id of a side, or `null` for a draw or no result. */
  readonly side: string | null;
  /** Both from 0 to 1. The margin is at 95%. */
  readonly share: number;
  readonly margin: number;
}

export interface Balance {
  readonly games: number;
  readonly rates: readonly WinRate[];
}

/** Resolves with `null` if too many are waiting for an answer already. */
export type BalanceChecker = (question: BalanceQuestion) => Promise<Balance | null>;

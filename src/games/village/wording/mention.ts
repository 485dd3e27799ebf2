import type { Seat } from '../../../engine/seats.ts';

export type Mention = (seat: Seat) => string;

export const seatNumber: Mention = (seat) => `\`${seat + 1}\``;

import { at } from '../../engine/seats.ts';
import { sentences } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import type { Draft } from '../table/draft.ts';
import { button } from '../table/screen/controls.ts';
import { bold, calledAt } from '../table/table.ts';
import { seatsFor } from './offers.ts';
import type { Claim } from './stored.ts';

// The notices with `Approve`, for those who have asked for an open seat.

/** Each request pings the host, so the requests for one seat are limited. */
export const MOST_REQUESTS_A_SEAT = 3;

export function announceClaim(draft: Draft, { userId, name, seat }: Claim, rings = true): void {
  const { table } = draft;
  const last = at(table.details.players, seat);
  const first = table.details.waiting.line.find(({ offer }) => offer?.seat === seat);
  const words = (): string => {
    const asker = bold(calledAt(table, userId, name));
    return sentences(
      last.userId === userId
        ? say('claim-own-seat', { name: asker })
        : say('claim', { name: asker, former: bold(last.name) }),
      userId === table.hostId ? say('claim-any-player-approves') : say('claim-host-approves'),
      first &&
        first.userId !== userId &&
        say('claim-first-in-line', { name: bold(calledAt(table, first.userId, first.name)) }),
    );
  };
  draft.announce(() => ({
    text: words(),
    isAside: true,
    story: null,
    ping: table.hostId === null || table.hostId === userId || !rings ? [] : [table.hostId],
    buttons: [
      {
        ...button(say('board-button-approve'), table.id, 'approve', userId, String(seat)),
        tone: 'good',
      },
    ],
  }));
}

/** Posts the notice with `Approve` again for each seat's latest volunteers, and rings once. */
export function announceClaims(draft: Draft): void {
  const { table } = draft;
  if (table.status !== 'running') return;
  const waiting = table.details.waiting.volunteers.filter(
    ({ userId, seat, isWithdrawn }) => !isWithdrawn && seatsFor(table, userId).includes(seat),
  );
  const latest = waiting.filter((claim) =>
    waiting
      .filter(({ seat }) => seat === claim.seat)
      .slice(-MOST_REQUESTS_A_SEAT)
      .includes(claim),
  );
  for (const [index, claim] of latest.entries()) announceClaim(draft, claim, index === 0);
}

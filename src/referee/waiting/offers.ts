import { at, type Seat } from '../../engine/seats.ts';
import { say } from '../../engine/words/say.ts';
import type { Draft } from '../table/draft.ts';
import { takeRepeat } from '../table/repeats.ts';
import { callRoll } from '../table/roll-call.ts';
import {
  bold,
  calledAt,
  channelMention,
  publicView,
  seatEverHeld,
  seatOf,
  standingOf,
  stepOf,
  type Table,
  titleOf,
} from '../table/table.ts';
import { updateWaiter, waitingPeople } from './line.ts';
import { offerButtons } from './screens.ts';
import type { Waiter } from './stored.ts';

// An open seat is offered to the first in line. That reserves nothing: the host chooses among
// all who ask.

/** The open seats that this person may take. They must know no secret beyond that seat's own. */
export function seatsFor(
  table: Table,
  userId: string,
  { openSeats } = standingOf(table),
): readonly Seat[] {
  if (table.details.hosting.sawSecrets.includes(userId) || seatOf(table, userId) !== null)
    return [];
  const held = seatEverHeld(table, userId);
  return held === null ? openSeats : openSeats.filter((seat) => seat === held);
}

/** Called when a turn ends. An unanswered offer lapses once it has stood for a whole turn, or half a turn's time. */
export function lapseOffers(draft: Draft): void {
  const { table, now } = draft;
  for (const { userId, offer } of table.details.waiting.line) {
    if (!offer || offer.isAnswered) continue;
    const turnLength = table.game.season?.turnLength(publicView(table)) ?? Number.POSITIVE_INFINITY;
    if (stepOf(table) <= offer.step && now - offer.at < turnLength / 2) continue;
    updateWaiter(draft, userId, { offer: undefined, hasPassed: true });
    draft.notify([userId], () =>
      say('offer-lapsed', { title: titleOf(table), channel: channelMention(table) }),
    );
  }
}

/**
 * Withdraws the offers of seats that are no longer open, and offers each open seat that has no offer.
 * `alreadyTold` has only just joined the line, and so is known to be in the server.
 */
export function offerOpenSeats(
  draft: Draft,
  { alreadyTold, isNewStep }: { alreadyTold?: string; isNewStep?: boolean } = {},
): void {
  if (draft.table.details.waiting.line.length === 0) return;
  for (const { userId, offer } of draft.table.details.waiting.line) {
    if (offer && !seatsFor(draft.table, userId).includes(offer.seat))
      updateWaiter(draft, userId, { offer: undefined });
  }
  const offersFrom = stepOf(draft.table) + (isNewStep ? 0 : 1);
  const next = nextOffer(draft.table);
  if (next?.waiter.userId === alreadyTold) makeOffers(draft, offersFrom, alreadyTold);
  else if (next && !draft.table.details.rollCall)
    callRoll(draft, waitingPeople(draft.table), { offersFrom });
}

/** The first open seat that is not on offer, and for which somebody is in line. */
function nextOffer(table: Table): { waiter: Waiter; seat: Seat } | undefined {
  const { line: waiting, volunteers } = table.details.waiting;
  const standing = standingOf(table);
  const hasAsked = (userId: string): boolean =>
    volunteers.some(
      (one) => one.userId === userId && !one.isWithdrawn && standing.openSeats.includes(one.seat),
    );
  for (const seat of standing.openSeats) {
    if (waiting.some(({ offer }) => offer?.seat === seat)) continue;
    const waiter = waiting.find(
      ({ userId, offer, hasPassed }) =>
        !offer &&
        !hasPassed &&
        !hasAsked(userId) &&
        seatsFor(table, userId, standing).includes(seat),
    );
    if (waiter) return { waiter, seat };
  }
  return undefined;
}

/** `step` is the first step during the whole of which the offers will stand. */
export function makeOffers(draft: Draft, step: number, alreadyTold?: string): void {
  for (let next = nextOffer(draft.table); next; next = nextOffer(draft.table)) {
    const { waiter, seat } = next;
    updateWaiter(draft, waiter.userId, { offer: { seat, at: draft.now, step, isAnswered: false } });
    // People who take turns at declining must not be able to ring each other for ever.
    if (waiter.userId !== alreadyTold && takeRepeat(draft, `offer ${seat}`))
      announceOffer(draft, waiter, seat);
  }
}

function announceOffer(draft: Draft, { userId, name }: Waiter, seat: Seat): void {
  const { table } = draft;
  const last = bold(at(table.details.players, seat).name);
  draft.announce(() => ({
    text: say('offer', { name: bold(calledAt(table, userId, name)), former: last }),
    ping: [userId],
    buttons: offerButtons(table),
    isAside: true,
    story: null,
  }));
  draft.sendDms([userId], 'offer');
}

import { at, type Seat } from '../../engine/seats.ts';
import { lines, sentences } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { applyInput } from '../play/run-rules.ts';
import { type Context, change, type Decision } from '../table/action.ts';
import { isImpartialModerator, requireHostOrPlayer } from '../table/authority.ts';
import { prepareDms } from '../table/dms.ts';
import type { Draft } from '../table/draft.ts';
import { distinctName, visibleName } from '../table/names.ts';
import { countRepeat } from '../table/repeats.ts';
import { Refusal, type Request } from '../table/request.ts';
import { button } from '../table/screen/controls.ts';
import { dated } from '../table/story.ts';
import {
  bold,
  boldNameAt,
  channelMention,
  holderNames,
  requireStatus,
  seatEverHeld,
  seatedPeople,
  seatOf,
  stepOf,
  type Table,
  titleOf,
} from '../table/table.ts';
import { announceClaim, MOST_REQUESTS_A_SEAT } from '../waiting/claims.ts';
import { removeWaiter, updateWaiter, waiterAt } from '../waiting/line.ts';
import { seatsFor } from '../waiting/offers.ts';
import type { Claim } from '../waiting/stored.ts';

function whyNoSeat(table: Table, userId: string): string {
  if (seatOf(table, userId) !== null) return say('seated-in-this-game');
  if (table.details.hosting.sawSecrets.includes(userId)) {
    return say('seat-barred-by-reveal');
  }
  if (seatEverHeld(table, userId) !== null) {
    return say('only-old-seat');
  }
  return say('no-seat-open');
}

export function volunteer(context: Context, request: Request, gameId: string): Decision {
  return change(context, context.current(gameId), { action: 'volunteer', request }, (draft) => {
    const { table } = draft;
    const { volunteers } = table.details.waiting;
    const userId = request.person.id;
    requireStatus(table, 'running');
    const waiter = waiterAt(table, userId);
    const offer = waiter?.offer;
    // In a DM, only a place in line or a seat shows that the presser belongs to the game's server.
    if (request.guildId === null && !waiter && seatOf(table, userId) === null) {
      throw new Refusal(say('no-longer-in-line', { channel: channelMention(table) }));
    }
    const seats = seatsFor(table, userId);
    const step = stepOf(table);
    const others = volunteers.filter((one) => one.userId !== userId);
    const asked = volunteers.find((one) => one.userId === userId);
    // The next turn they may ask again, since the notice may have been missed or deleted.
    if (asked?.step === step && seats.includes(asked.seat)) {
      if (!asked.isWithdrawn) {
        throw new Refusal(say('asked-already'));
      }
      draft.updateFeature('waiting', { volunteers: [...others, { ...asked, isWithdrawn: false }] });
      markAnswered(draft, userId);
      return { text: say('asking-again') };
    }
    const requestsFor = (open: Seat): Claim[] => others.filter((one) => one.seat === open);
    const seat =
      seats.find((open) => open === offer?.seat) ??
      seats.toSorted((a, b) => requestsFor(a).length - requestsFor(b).length)[0];
    if (seat === undefined) throw new Refusal(whyNoSeat(table, userId));
    const isOwnSeat = seatEverHeld(table, userId) === seat;
    const rivals = requestsFor(seat).filter((one) => one.step === step);
    if (!isOwnSeat && seat !== offer?.seat && rivals.length >= MOST_REQUESTS_A_SEAT) {
      throw new Refusal(say('too-many-asked', { count: rivals.length }));
    }
    if (isOwnSeat) countRepeat(context, draft, request, { act: `return ${seat}`, rings: true });

    markAnswered(draft, userId);

    const name = waiter && request.guildId === null ? waiter.name : visibleName(request.person);
    const claim = { userId, name, seat, step };
    draft.updateFeature('waiting', { volunteers: [...others, claim] });
    announceClaim(draft, claim);
    return { text: say('asked-for-seat') };
  });
}

function markAnswered(draft: Draft, userId: string): void {
  const offer = waiterAt(draft.table, userId)?.offer;
  if (offer) updateWaiter(draft, userId, { offer: { ...offer, isAnswered: true } });
}

/** Nobody approves their own request while other people are seated. Any player may approve the host's request. */
function requireApprover(table: Table, request: Request, volunteerId: string): void {
  if (volunteerId === table.hostId) requireHostOrPlayer(table, request);
  else if (request.person.id !== table.hostId && !isImpartialModerator(table, request))
    throw new Refusal(say('only-host-approves'));
  if (volunteerId === request.person.id && seatedPeople(table).length > 0) {
    throw new Refusal(say('not-own-approval'));
  }
}

export function approve(
  context: Context,
  request: Request,
  gameId: string,
  wanted: { readonly userId: string; readonly seat: Seat },
): Decision {
  return change(context, context.current(gameId), { action: 'approve', request }, (draft) => {
    const { table } = draft;
    const { players, formerPlayers } = table.details;
    const { volunteers } = table.details.waiting;
    const { userId, seat } = wanted;
    requireStatus(table, 'running');
    requireApprover(table, request, userId);
    const claim = volunteers.find((one) => one.userId === userId && one.seat === seat);
    if (claim?.isWithdrawn) throw new Refusal(say('request-withdrawn'));
    if (!claim || !seatsFor(table, userId).includes(seat)) {
      throw new Refusal(say('seat-no-longer-open'));
    }

    const last = at(players, seat);
    const isReturn = last.userId === userId;
    const known = [last, ...formerPlayers].find((one) => one.userId === userId);
    const name = known?.name ?? distinctName(claim.name, holderNames(table));
    const factsBefore = context.stored.records.countFacts(gameId);
    const replaced = {
      userId: last.userId,
      name: last.name,
      practice: last.practice,
      seat,
      factsBefore,
      step: stepOf(table),
    };
    draft.updateDetails({
      players: players.with(seat, { userId, name }),
      formerPlayers: isReturn ? formerPlayers : [...formerPlayers, replaced],
    });
    draft.updateFeature('waiting', { volunteers: volunteers.filter((one) => one.seat !== seat) });
    removeWaiter(draft, userId);
    const news = (): string => {
      const approver = boldNameAt(draft.table, request.person);
      return isReturn
        ? say('seat-returned', { name: bold(name), approver })
        : say('seat-taken', { name: bold(name), former: bold(last.name), approver });
    };
    draft.announce(() => ({
      text: sentences(news(), say('press-card-to-begin')),
      ping: [userId],
      buttons: [button(say('board-button-my-card'), gameId, 'card')],
      isAside: true,
      story: dated(draft.now, news()),
    }));
    prepareDms(context, draft, userId);
    applyInput(draft, { type: 'take-seat', seat });
    // They may have asked days ago, and left the server since.
    draft.sendDms([userId], 'check-membership');
    const channel = channelMention(table);
    draft.notify([userId], () =>
      lines(
        isReturn
          ? say('dm-seat-returned', { title: titleOf(table), channel })
          : say('dm-seat-taken', { former: bold(last.name), title: titleOf(table), channel }),
        say('dm-card-comes-next'),
        say('dm-how-to-stop'),
      ),
    );
    draft.sendDms([userId], 'card');
    return { text: say('has-the-seat', { name: bold(name) }) };
  });
}

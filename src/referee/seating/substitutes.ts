import { at, type Seat } from '../../engine/seats.ts';
import { lines } from '../../engine/text/text.ts';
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
  if (seatOf(table, userId) !== null) return 'You already have a seat in this game.';
  if (table.details.hosting.sawSecrets.includes(userId)) {
    return "You have seen this game's secrets with `/reveal`, so you cannot take a seat in it.";
  }
  if (seatEverHeld(table, userId) !== null) {
    return 'You have played in this game, so you can only take your old seat. That seat is not open.';
  }
  return 'No seat is open just now.';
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
      throw new Refusal(`You are no longer in line. Use the board in <#${table.channelId}>.`);
    }
    const seats = seatsFor(table, userId);
    const step = stepOf(table);
    const others = volunteers.filter((one) => one.userId !== userId);
    const asked = volunteers.find((one) => one.userId === userId);
    // The next turn they may ask again, since the notice may have been missed or deleted.
    if (asked?.step === step && seats.includes(asked.seat)) {
      if (!asked.isWithdrawn) {
        throw new Refusal('You have asked already. Now somebody has to press **Approve**.');
      }
      draft.updateFeature('waiting', { volunteers: [...others, { ...asked, isWithdrawn: false }] });
      markAnswered(draft, userId);
      return { text: 'You are asking for the seat again. Once it is approved, press **My card**.' };
    }
    const requestsFor = (open: Seat): Claim[] => others.filter((one) => one.seat === open);
    const seat =
      seats.find((open) => open === offer?.seat) ??
      seats.toSorted((a, b) => requestsFor(a).length - requestsFor(b).length)[0];
    if (seat === undefined) throw new Refusal(whyNoSeat(table, userId));
    const isOwnSeat = seatEverHeld(table, userId) === seat;
    const rivals = requestsFor(seat).filter((one) => one.step === step);
    if (!isOwnSeat && seat !== offer?.seat && rivals.length >= MOST_REQUESTS_A_SEAT) {
      throw new Refusal(
        `${rivals.length} others have already asked for that seat. If it is still open next turn, ask again.`,
      );
    }
    if (isOwnSeat) countRepeat(context, draft, request, { act: `return ${seat}`, rings: true });

    markAnswered(draft, userId);

    const name = waiter && request.guildId === null ? waiter.name : visibleName(request.person);
    const claim = { userId, name, seat, step };
    draft.updateFeature('waiting', { volunteers: [...others, claim] });
    announceClaim(draft, claim);
    return { text: 'I have asked for you. Once it is approved, press **My card**.' };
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
    throw new Refusal('Only the host, or a moderator who does not play, can do that.');
  if (volunteerId === request.person.id && seatedPeople(table).length > 0) {
    throw new Refusal('Somebody else has to approve your own seat.');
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
    if (claim?.isWithdrawn) throw new Refusal('They have taken that request back.');
    if (!claim || !seatsFor(table, userId).includes(seat)) {
      throw new Refusal('That seat is no longer open to them.');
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
    const approver = boldNameAt(draft.table, request.person);
    const news = isReturn
      ? `${bold(name)} is back in their seat, approved by ${approver}.`
      : `${bold(name)} now plays the seat of ${bold(last.name)}, approved by ${approver}.`;
    draft.announce(() => ({
      text: `${news} Press **My card** to begin.`,
      ping: [userId],
      buttons: [button(say('board-button-my-card'), gameId, 'card')],
      isAside: true,
      story: dated(draft.now, news),
    }));
    prepareDms(context, draft, userId);
    applyInput(draft, { type: 'take-seat', seat });
    // They may have asked days ago, and left the server since.
    draft.sendDms([userId], 'check-membership');
    const place = `<#${table.channelId}>`;
    draft.notify([userId], () =>
      lines(
        isReturn
          ? `🪑 You have your seat back in ${titleOf(table)} in ${place}.`
          : `🪑 The seat of ${bold(last.name)} is yours now. Welcome to ${titleOf(table)} in ${place}!`,
        'Your secret card comes next. To catch up, press **More** on it, and then **Story so far**.',
        '-# `/me dms` turns these DMs off.',
      ),
    );
    draft.sendDms([userId], 'card');
    return { text: `${bold(name)} has the seat.` };
  });
}

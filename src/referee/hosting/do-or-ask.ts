import { lines } from '../../engine/text/text.ts';
import type { Phrase } from '../../engine/words/say.ts';
import { say } from '../../engine/words/say.ts';
import { isRoutine, passesAtOnce, waitsForResume } from '../motions/count.ts';
import { newMotion, openMotion } from '../motions/open-and-close.ts';
import { proposalOf, withdrawButton } from '../motions/screens.ts';
import type { Act, Motion } from '../motions/stored.ts';
import type { Context } from '../table/action.ts';
import {
  isImpartialModerator,
  playsWithOthers,
  requireBotPermissions,
} from '../table/authority.ts';
import type { Draft } from '../table/draft.ts';
import { countRepeat, type Repeat } from '../table/repeats.ts';
import { Refusal, type Request } from '../table/request.ts';
import type { Screen } from '../table/screen/screen.ts';
import { declarationOf, seatEverHeld, standingOf, type Table } from '../table/table.ts';
import { carryOut, obstacleTo } from './carry-out.ts';

// A hosting command from somebody who plays becomes a motion, so that no player has power over the others.

/** The few things that a player may do without asking the others. */
function isUpTo(userId: string, table: Table, act: Act): boolean {
  const isHost = table.hostId === userId;
  switch (act.name) {
    case 'order': {
      const { givenBy, motion } = declarationOf(table, act.order);
      return (
        givenBy === 'player' || (isHost && motion?.isUpToHost?.(table.state, act.order) === true)
      );
    }
    case 'unseat':
      // Unseating oneself is the same as `/leave`, which needs no motion either.
      return (
        act.userId === userId || (isHost && standingOf(table).quiet?.includes(act.seat) === true)
      );
    case 'pause':
      return isHost && !table.game.season;
    case 'resume':
      return table.details.play.pause !== 'host';
    case 'relocate':
      return isHost && table.blocked !== null;
    case 'offer-hosting':
      return isHost;
    default:
      return false;
  }
}

function takesMotion(table: Table, { person }: Request, act: Act): boolean {
  return playsWithOthers(table, person.id) && !isUpTo(person.id, table, act);
}

/** A line to add to the question before an act. It must not reveal whether the others agree already. */
export function motionWarning(table: Table, request: Request, act: Act): string | false {
  return takesMotion(table, request, act) && say('others-have-a-say');
}

export function requirePossible(context: Context, table: Table, request: Request, act: Act): void {
  if (waitsForResume(table, act)) throw new Refusal(say('resume-first'));
  const giver = { isImpartialModerator: isImpartialModerator(table, request) };
  const obstacle = obstacleTo(context, table, act, giver);
  if (obstacle) throw new Refusal(obstacle);
}

/** How an act that needs no motion is told. */
export interface Deed {
  /** What the channel is told. */
  readonly news?: Phrase;
  readonly receipt?: string;
  /** For an act that could be done again and again. */
  readonly repeat?: Repeat;
}

/** Does the act, or puts it to the table. The caller has checked who may ask for it. */
export function doOrAsk(
  context: Context,
  draft: Draft,
  request: Request,
  act: Act,
  deed: Deed,
): Screen {
  const { table, now } = draft;
  const { person } = request;
  requirePossible(context, table, request, act);
  const motion = takesMotion(table, request, act) && newMotion(table, act, person.id, now);
  if (motion && !passesAtOnce(table, motion)) return askTable(context, draft, request, motion);

  if (deed.repeat) countRepeat(context, draft, request, deed.repeat);
  const { news } = deed;
  if (news)
    draft.announce(() => ({ text: news(), story: isRoutine(table, act) ? null : undefined }));
  carryOut(draft, act, playsWithOthers(table, person.id) ? 'player' : 'host');
  return { text: deed.receipt ?? say('done-and-told') };
}

function kindOf(act: Act): string {
  return act.name === 'order' ? act.order.name : act.name;
}

function askTable(context: Context, draft: Draft, request: Request, motion: Motion): Screen {
  const { table } = draft;
  const { act, byId } = motion;
  const earlier = table.details.motions.open.find(
    (one) => one.byId === byId && kindOf(one.act) === kindOf(act),
  );
  if (earlier) {
    return {
      text: lines(say('still-deciding'), `> ${proposalOf(table, earlier.act)}`),
      buttons: [withdrawButton(table, earlier)],
    };
  }
  if (request.channelId === table.channelId) {
    // The request came from the game's channel, so a blocked channel is worth another try.
    requireBotPermissions(request, { pictures: false });
    draft.update({ blocked: null });
  }
  const isRemedy = act.name === 'relocate' || act.name === 'resume';
  countRepeat(context, draft, request, { act: `propose ${seatEverHeld(table, byId)}`, isRemedy });
  openMotion(draft, motion);
  return {
    text: say('asked-the-others'),
    buttons: [withdrawButton(table, motion)],
    // The footer raises `Withdraw`, so that a second tap on `Confirm` misses it.
    footer: say('can-take-it-back'),
  };
}

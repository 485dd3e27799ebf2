import { impartialHostOf, isPlayer } from '../table/authority.ts';
import {
  declarationOf,
  holdersOf,
  seatedPeople,
  seatOf,
  standingOf,
  type Table,
} from '../table/table.ts';
import type { Act, Motion } from './stored.ts';

// Who decides a motion, and when it passes.

/** Whether the act ends, redeals or moves the game, or unseats somebody. */
export function isDrastic(table: Table, act: Act): boolean {
  if (act.name === 'order') return declarationOf(table, act.order).motion?.isDrastic ?? false;
  return ['end', 'reset', 'relocate', 'unseat'].includes(act.name);
}

/** Whether the act is how the game moves on, which is not worth a place in its story. */
export function isRoutine(table: Table, act: Act): boolean {
  return act.name === 'order' && declarationOf(table, act.order).advancesPlay === true;
}

/**
 * The living may answer. If none but the mover is present, the dead may too, or the game could be stuck.
 * For a drastic act, a living player counts as present even while quiet or away.
 */
export function votersOn(table: Table, { act, byId }: Pick<Motion, 'act' | 'byId'>): string[] {
  const { quiet = [], away = [], outOfPlay = [] } = standingOf(table);
  const dead = holdersOf(table, outOfPlay);
  const passedOver = isDrastic(table, act) ? [] : holdersOf(table, [...quiet, ...away]);
  const seated = seatedPeople(table).filter((id) => act.name !== 'unseat' || id !== act.userId);
  const living = seated.filter((id) => !dead.includes(id));
  return living.some((id) => id !== byId && !passedOver.includes(id)) ? living : seated;
}

interface Tally {
  /** Those who are present, and any others who have answered. */
  readonly counted: number;
  readonly agreeing: number;
  readonly objecting: number;
  /** Another voter agrees. A mover without a seat may be acting for one player, and so needs two. */
  readonly isSeconded: boolean;
  /** A host or moderator who is no player has objected. */
  readonly isVetoed: boolean;
}

function tally(table: Table, motion: Motion): Tally {
  const { act, byId, answers } = motion;
  const { quiet = [], away = [], outOfPlay = [] } = standingOf(table);
  const absent = holdersOf(table, [...quiet, ...away, ...outOfPlay]);
  const tacit = act.name === 'order' && declarationOf(table, act.order).motion?.tacitAgreement;
  const willing = [byId, ...(tacit ? holdersOf(table, tacit.seats(table.state)) : [])];

  const voters = votersOn(table, motion);
  const agreeing = voters.filter((userId) => answers[userId] ?? willing.includes(userId));
  const objecting = voters.filter((userId) => answers[userId] === false);
  const counted = new Set([
    ...voters.filter((id) => !absent.includes(id)),
    ...agreeing,
    ...objecting,
  ]);
  return {
    counted: counted.size,
    agreeing: agreeing.length,
    objecting: objecting.length,
    isSeconded:
      agreeing.filter((id) => id !== byId).length >= (seatOf(table, byId) === null ? 2 : 1),
    isVetoed: Object.entries(answers).some(([id, agrees]) => !agrees && !isPlayer(table, id)),
  };
}

export function passesAtOnce(table: Table, motion: Motion): boolean {
  const { counted, agreeing, isSeconded, isVetoed } = tally(table, motion);
  if (isVetoed) return false;
  if (isDrastic(table, motion.act)) return isSeconded && 3 * agreeing >= 2 * counted;
  const isAlone = agreeing === 1 && votersOn(table, motion).includes(motion.byId);
  return 2 * agreeing > counted && !(isAlone && mustWaitAlone(table, motion));
}

/** Whether a mover's own vote is not enough to pass at once: they are dead, or an impartial host may yet object. */
function mustWaitAlone(table: Table, { byId }: Motion): boolean {
  const isDead = holdersOf(table, standingOf(table).outOfPlay ?? []).includes(byId);
  return isDead || impartialHostOf(table).length > 0;
}

export function passesAtItsEnd(table: Table, motion: Motion): boolean {
  const { agreeing, objecting, isSeconded, isVetoed } = tally(table, motion);
  if (isVetoed) return false;
  return isDrastic(table, motion.act) ? isSeconded && objecting === 0 : agreeing > objecting;
}

/** A motion for an order that cannot be given in a pause waits for the resume, or pausing would defeat it. */
export function waitsForResume(table: Table, act: Act): boolean {
  return (
    act.name === 'order' &&
    table.details.play.pause !== null &&
    !declarationOf(table, act.order).worksInPause
  );
}

/** When the motion closes, or null until its notice is shown and while it waits for the game to resume. */
export function closingOf(table: Table, { act, isShown, closesAt }: Motion): number | null {
  return isShown && !waitsForResume(table, act) ? closesAt : null;
}

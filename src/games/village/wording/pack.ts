import type { TableInfo } from '../../../engine/contract/table-info.ts';
import type { Seat } from '../../../engine/seats.ts';
import { lines } from '../../../engine/text/text.ts';
import type { Self } from '../view.ts';
import { type Mention, seatNumber } from './mention.ts';

/** What the fullest card can spare. */
const MAX_LENGTH = 480;

/** Names give way to the board's seat numbers as space runs out: first the packmates', then all. */
export function describePack(me: Self, info: TableInfo): string {
  const name: Mention = (seat) => info.name(seat);
  const withNames = layOut(me, name, name);
  if (withNames.length <= MAX_LENGTH) return withNames;
  const withNamedTargets = layOut(me, seatNumber, name);
  if (withNamedTargets.length <= MAX_LENGTH) return withNamedTargets;
  return layOut(me, seatNumber, seatNumber);
}

function layOut({ pack, packAttacks }: Self, packmate: Mention, prey: Mention): string {
  const row = (title: string, seats: readonly Seat[]): string | false =>
    seats.length > 0 && `- ${title}: ${seats.map(packmate).join(', ')}`;
  const attackersOf = (target: Seat): Seat[] =>
    packAttacks.filter((attack) => attack.target === target).map(({ actor }) => actor);
  const targets = [...new Set(packAttacks.map(({ target }) => target))];
  const idle = pack.filter((seat) => !packAttacks.some(({ actor }) => actor === seat));
  return lines(
    '**Your pack**',
    ...targets.map((target) => row(`Attacking **${prey(target)}**`, attackersOf(target))),
    row('No attack so far', idle),
    '-# They see your attack too. Press **My card** again for their latest.',
  );
}

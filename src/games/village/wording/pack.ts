import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { groupBy } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/seats.ts';
import { phoneLines } from '../../../engine/text/phone.ts';
import { lines, listedUpTo, named } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import type { Self, View } from '../view.ts';

const MOST_LINES = 4;
const TARGETS_IN_BRIEF = 3;

/** Each target with its attackers, the most attacked first. */
function targetsOf({ packAttacks }: Self): [target: Seat, attackers: Seat[]][] {
  return [...groupBy(packAttacks, ({ target }) => target)]
    .map(([target, attacks]): [Seat, Seat[]] => [target, attacks.map(({ actor }) => actor)])
    .sort(([, one], [, other]) => other.length - one.length);
}

export function wholePack(me: Self, info: TableInfo): string {
  const idle = me.pack.filter((seat) => !me.packAttacks.some(({ actor }) => actor === seat));
  return lines(
    say('village-pack-heading'),
    ...targetsOf(me).map(([target, attackers]) =>
      say('village-pack-attacking', {
        names: named(attackers, info),
        count: attackers.length,
        target: info.name(target),
      }),
    ),
    idle.length > 0 && say('village-pack-idle', { names: named(idle, info), count: idle.length }),
  );
}

/** A pack that is too large for the card is counted instead of named. */
export function packOnCard({ me }: View, info: TableInfo): string | null {
  if (!me?.pack.length) return null;
  const whole = wholePack(me, info);
  if (phoneLines(whole) <= MOST_LINES) return whole;
  const targets = targetsOf(me).map(
    ([target, { length }]) => `**${info.name(target)}** (${length})`,
  );
  if (targets.length === 0) return say('village-pack-no-target');
  return say('village-pack-targets', { targets: listedUpTo(TARGETS_IN_BRIEF, targets) });
}

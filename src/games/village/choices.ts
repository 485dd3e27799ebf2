import type { Choice, PlayersChoice } from '../../engine/contract/choices.ts';
import { at, type Seat } from '../../engine/seats.ts';
import { say } from '../../engine/words/say.ts';
import { picksOf } from './cards/all-picks.ts';
import type { Obstacle, PickDeclaration } from './cards/pick.ts';
import { roleNamed } from './cast/roles.ts';
import { isBlank, isLiving } from './state.ts';
import { isInPrison, type Self, type View, type Villager } from './view.ts';

/** The verbs of the two buttons that a card can have. */
export const ESCAPE = 'escape';
export const SIT_OUT = 'sit-out';

const IS_YOURSELF: Obstacle = () => say('village-is-yourself');
const IS_OUT: Obstacle = (name) => say('village-is-out', { name });
const IS_BEYOND_THE_WALL: Obstacle = () => say('village-is-beyond-the-wall');

/** The viewer, if they have a card to fill in. */
export function cardHolder({ me, ending, villagers }: View): Self | null {
  return me === null || ending !== null || at(villagers, me.seat).place === 'retired' ? null : me;
}

export function choices(view: View): Choice[] {
  const me = cardHolder(view);
  if (me === null) return [];
  const offers: Choice[] = [];
  for (const pick of picksOf(view, me)) {
    const among = targets(view, me, pick);
    if (among.length > 0) offers.push(menu(pick, among, me));
  }
  if (canEscape(view, me))
    offers.push({
      kind: 'option',
      verb: ESCAPE,
      label: say('button-escape'),
      tone: 'good',
      silent: true,
    });
  offers.push({
    kind: 'option',
    verb: SIT_OUT,
    label: say('button-sit-out'),
    silent: true,
    question: me.card !== null && !isBlank(me.card) ? say('village-sit-out-question') : undefined,
    isUnderMore: offers.length > 0,
  });
  return offers;
}

export function canEscape(view: View, me: Self): boolean {
  return isInPrison(view, me) && roleNamed(me.role).opensPrison === true;
}

/** Whom this player can name with one of their picks. */
export function targets(view: View, me: Self, pick: PickDeclaration): Seat[] {
  const among: Seat[] = [];
  for (const other of view.villagers)
    if (!obstacleTo(view, me, pick, other)) among.push(other.seat);
  return among;
}

export function obstacleTo(
  view: View,
  me: Self,
  pick: PickDeclaration,
  other: Villager,
): Obstacle | false {
  if (!isLiving(other)) return IS_OUT;
  if (!pick.reachesAll) {
    if (other.seat === me.seat) return IS_YOURSELF;
    if (other.place !== 'prison' && isInPrison(view, me)) return IS_BEYOND_THE_WALL;
  }
  return pick.obstacle?.(other, me, view) ?? false;
}

function menu(
  { verb, label, hint }: PickDeclaration,
  among: readonly Seat[],
  me: Self,
): PlayersChoice {
  const target = me.card?.picks[verb];
  const picked = target === undefined ? undefined : target === null ? [] : [target];
  return {
    kind: 'players',
    verb,
    label: label(),
    among,
    count: 1,
    nobody: say('button-nobody'),
    hint: hint(),
    silent: true,
    picked,
  };
}

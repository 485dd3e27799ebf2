import type { Choice, OptionChoice, PlayersChoice } from '../../engine/contract/choices.ts';
import { at, type Seat } from '../../engine/seats.ts';
import { picksOf } from './cards/all-picks.ts';
import type { Obstacle, PickDeclaration } from './cards/pick.ts';
import { roleNamed } from './cast/roles.ts';
import { isBlank, isLiving } from './state.ts';
import { isInPrison, type Self, type View, type Villager } from './view.ts';

export const ESCAPE: OptionChoice = {
  kind: 'option',
  verb: 'escape',
  label: 'Escape',
  tone: 'good',
  silent: true,
};

export const SIT_OUT: OptionChoice = {
  kind: 'option',
  verb: 'sit-out',
  label: 'Sit this turn out',
  silent: true,
};

const WIPE_PICKS = 'Do you want to sit this turn out? That clears the picks that you have saved.';

const IS_YOURSELF: Obstacle = () => 'You cannot pick yourself.';
const IS_OUT: Obstacle = (name) => `${name} is out of the game.`;
const IS_BEYOND_THE_WALL: Obstacle = () => 'From prison you can reach only prisoners.';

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
  if (canEscape(view, me)) offers.push(ESCAPE);
  const question = me.card !== null && !isBlank(me.card) ? WIPE_PICKS : undefined;
  offers.push({ ...SIT_OUT, question, isUnderMore: offers.length > 0 });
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
    label,
    among,
    count: 1,
    nobody: 'Nobody',
    hint,
    silent: true,
    picked,
  };
}

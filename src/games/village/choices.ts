import type { Choice, OptionChoice, PlayersChoice } from '../../engine/contract/choices.ts';
import { at, type Seat, seatsWhere } from '../../engine/seats.ts';
import type { Role } from './roles/roles.ts';
import { isBlank, isFree, isLiving, PICKS, type PickVerb } from './state.ts';
import type { Self, View, Villager } from './view.ts';

export const LABELS: Record<PickVerb, string> = {
  suspect: 'Suspect',
  attack: 'Attack',
  'first-dose': 'First dose',
  'second-dose': 'Second dose',
  read: 'Read',
  infect: 'Infect',
  bless: 'Bless',
  execute: 'Execute',
  imprison: 'Imprison',
  arrest: 'Arrest',
  deputy: 'Deputy',
  elect: 'Elect',
  guess: 'Guess',
};

/** What an empty menu asks. With its label, each fits one line of a phone's menu. */
const HINTS: Record<PickVerb, string> = {
  suspect: 'who seems guilty?',
  attack: 'who is your prey?',
  'first-dose': 'whom to protect?',
  'second-dose': 'and who else?',
  read: 'whose side to learn?',
  infect: 'who is next?',
  bless: 'who may be infected?',
  execute: 'which suspect dies?',
  imprison: 'or lock one up?',
  arrest: 'who goes to prison?',
  deputy: 'who follows you?',
  elect: 'who will be Mayor?',
  guess: 'who is a Werewolf?',
};

/** The role's own picks come first, right below the text about them. */
const CARD_ORDER = [...PICKS.filter((verb) => verb !== 'suspect'), 'suspect'] as const;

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

const SUSPECTING_ROLES: readonly Role[] = ['citizen', 'hunter', 'escape-artist', 'priest'];

export function isPick(verb: string): verb is PickVerb {
  return Object.hasOwn(LABELS, verb);
}

export function choices(view: View): Choice[] {
  const { me } = view;
  if (me === null || view.ending !== null) return [];
  if (at(view.villagers, me.seat).place === 'retired') return [];
  const offers: Choice[] = [];
  for (const verb of CARD_ORDER) {
    const among = targets(view, me, verb);
    if (among.length > 0) offers.push(menu(verb, among, me));
  }
  if (canEscape(view, me)) offers.push(ESCAPE);
  const question = hasPicks(me) ? WIPE_PICKS : undefined;
  offers.push({ ...SIT_OUT, question, isUnderMore: offers.length > 0 });
  return offers;
}

function hasPicks({ card }: Self): boolean {
  return card !== null && !isBlank(card);
}

export function canEscape(view: View, me: Self): boolean {
  return me.role === 'escape-artist' && at(view.villagers, me.seat).place === 'prison';
}

/** Whether the pick is this player's to make, even if nobody can be named with it today. */
export function qualifies(view: View, me: Self, verb: PickVerb): boolean {
  const asSeen = at(view.villagers, me.seat);
  if (!isLiving(asSeen)) return verb === 'guess' && asSeen.place === 'dead';
  switch (verb) {
    case 'suspect':
      if (asSeen.revealedPriest) return false;
      return view.settings.suspicion === 'everyone' || SUSPECTING_ROLES.includes(me.role);
    case 'attack':
      return me.role === 'werewolf';
    case 'first-dose':
    case 'second-dose':
      return me.role === 'doctor';
    case 'read':
      return me.role === 'psychic';
    case 'infect':
      return me.role === 'noble' || me.role === 'drone';
    case 'bless':
      return me.role === 'priest';
    case 'execute':
    case 'imprison':
      return me.mayor;
    case 'arrest':
    case 'deputy':
      return me.sheriff;
    case 'elect':
      return view.election;
    case 'guess':
      return false;
  }
}

/** Whom this player can name with the pick; nobody if it is not theirs to make. */
export function targets(view: View, me: Self, verb: PickVerb): Seat[] {
  if (!qualifies(view, me, verb)) return [];
  if (verb === 'elect') return seatsWhere(view.villagers, (other) => isFree(other) && !other.drone);
  const confined = at(view.villagers, me.seat).place === 'prison';
  return seatsWhere(view.villagers, (other, seat) => {
    const inReach = confined ? other.place === 'prison' : isLiving(other);
    return inReach && seat !== me.seat && suits(view, me, verb, other, seat);
  });
}

function suits(view: View, me: Self, verb: PickVerb, other: Villager, seat: Seat): boolean {
  switch (verb) {
    case 'first-dose':
      return seat !== me.card?.picks['second-dose'];
    case 'second-dose':
      return seat !== me.card?.picks['first-dose'];
    case 'infect':
    case 'deputy':
      return !other.drone;
    case 'execute':
      return suspectedBy(view, seat) > 0;
    case 'imprison':
      return suspectedBy(view, seat) > 0 && isFree(other);
    case 'arrest':
      return isFree(other);
    default:
      return true;
  }
}

/** How many suspect this seat on the latest published list. */
export function suspectedBy({ suspicion }: Pick<View, 'suspicion'>, seat: Seat): number {
  return suspicion.find((entry) => entry.seat === seat)?.count ?? 0;
}

function menu(verb: PickVerb, among: readonly Seat[], me: Self): PlayersChoice {
  const offer: PlayersChoice = {
    kind: 'players',
    verb,
    label: LABELS[verb],
    among,
    count: 1,
    nobody: 'Nobody',
    hint: HINTS[verb],
    silent: true,
  };
  const pick = me.card?.picks[verb];
  if (pick === undefined) return offer;
  return { ...offer, picked: pick === null ? [] : [pick] };
}

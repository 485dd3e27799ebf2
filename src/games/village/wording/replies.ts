import type { Move } from '../../../engine/contract/choices.ts';
import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at, type Seat } from '../../../engine/seats.ts';
import { RIVAL_PICK } from '../cards/picks.ts';
import { ESCAPE, isPick, LABELS, qualifies, suspectedBy, targets } from '../choices.ts';
import { isLiving, type PickVerb } from '../state.ts';
import type { Self, View } from '../view.ts';

const NOT_ON_CARD = 'That is not on your card this turn. Use one of the menus that it shows.';

const PICKED: Record<PickVerb, (name: string) => string> = {
  suspect: (name) => `You suspect ${name}.`,
  attack: (name) => `You will attack ${name}.`,
  'first-dose': (name) => `Your first dose goes to ${name}.`,
  'second-dose': (name) => `Your second dose goes to ${name}.`,
  read: (name) => `You will read ${name}.`,
  infect: (name) => `You will infect ${name}.`,
  bless: (name) => `You will bless ${name}.`,
  execute: (name) => `You will execute ${name}.`,
  imprison: (name) => `You will imprison ${name}.`,
  arrest: (name) => `You will arrest ${name}.`,
  deputy: (name) => `${name} will be your deputy.`,
  elect: (name) => `You vote for ${name}.`,
  guess: (name) => `You guess that ${name} is a Werewolf.`,
};

export function receipt(view: View, move: Move, info: TableInfo): string {
  return ['✅ Saved.', ...whatWasSaved(view, move, info)].join(' ');
}

function whatWasSaved(view: View, { verb, seats }: Move, info: TableInfo): string[] {
  if (verb === ESCAPE.verb)
    return [
      'You will open the prison at dawn, unless you press **Sit this turn out** under **More**.',
    ];
  if (!isPick(verb)) return ['You make no picks this turn.'];
  const target = seats?.[0];
  if (target !== undefined)
    return [PICKED[verb](`**${info.name(target)}**`), ...sideEffect(view, verb)];
  const kept = verb === 'deputy' ? (view.me?.deputy ?? null) : null;
  if (kept !== null) return [`${info.name(kept)} stays your deputy.`];
  return [`You picked **Nobody** for ${LABELS[verb]}.`];
}

function sideEffect({ me, villagers }: View, verb: PickVerb): string[] {
  if (me === null) return [];
  const rival = RIVAL_PICK[verb];
  if (rival && typeof me.card?.picks[rival] === 'number')
    return [`That clears your pick for ${LABELS[rival]}.`];
  if (verb === 'suspect' && typeof me.card?.picks.bless === 'number')
    return ['That does not count while you also bless somebody.'];
  const reveals = verb === 'bless' && !at(villagers, me.seat).revealedPriest;
  return reveals ? ['At dawn everyone learns that you are the Priest.'] : [];
}

export function refusal(view: View, { verb, seats }: Move, info: TableInfo): string {
  const { me } = view;
  if (view.ending !== null) return 'This game is over.';
  if (me === null) return 'You have no seat in this village.';
  if (!isPick(verb) || !qualifies(view, me, verb)) return NOT_ON_CARD;
  const target = seats?.[0];
  if (target === undefined || view.villagers[target] === undefined) return NOT_ON_CARD;
  const obstacle = whyNot(view, me, verb, target, info.name(target));
  if (obstacle === null) return NOT_ON_CARD;
  return targets(view, me, verb).length > 0
    ? `${obstacle} Pick someone else.`
    : `${obstacle} There is nobody to pick for ${LABELS[verb]} this turn.`;
}

function whyNot(view: View, me: Self, verb: PickVerb, target: Seat, name: string): string | null {
  const other = at(view.villagers, target);
  const confined = at(view.villagers, me.seat).place === 'prison' && verb !== 'elect';
  const needsFree = verb === 'arrest' || verb === 'imprison' || verb === 'elect';
  const needsSuspect = verb === 'execute' || verb === 'imprison';

  if (target === me.seat && verb !== 'elect') return 'You cannot pick yourself.';
  if (!isLiving(other)) return `${name} is out of the game.`;
  if (confined && other.place !== 'prison') return 'From prison you can reach only prisoners.';
  if (needsSuspect && suspectedBy(view, target) === 0) {
    return `Nobody suspected ${name} last turn.`;
  }
  if (needsFree && other.place === 'prison') return `${name} is in prison.`;
  if (verb === 'first-dose' || verb === 'second-dose')
    return `${name} already has your other dose.`;
  return other.drone ? `${name} is a Drone.` : null;
}

export function tooLate(): string {
  return '**That turn is over, so nothing was saved.** Please pick again.';
}

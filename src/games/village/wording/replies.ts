import type { Move } from '../../../engine/contract/choices.ts';
import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at, type Seat } from '../../../engine/seats.ts';
import { RIVAL_PICK } from '../cards/picks.ts';
import { ESCAPE, isPick, LABELS, qualifies, suspectedBy, targets } from '../choices.ts';
import { isLiving, type PickVerb } from '../state.ts';
import type { Self, View } from '../view.ts';

const NOT_ON_CARD = 'That is not on your card this turn. Use one of the controls that it shows.';

export function receipt(view: View, { verb, seats }: Move, info: TableInfo): string {
  if (verb === ESCAPE.verb) {
    return 'Saved. You open the prison at dawn, unless you press **Sit this turn out** first.';
  }
  if (!isPick(verb)) return 'Saved. You are sitting this turn out, with no picks on record.';
  const target = seats?.[0];
  if (target === undefined) {
    const kept = verb === 'deputy' ? (view.me?.deputy ?? null) : null;
    const effect = kept === null ? '' : ` ${info.name(kept)} stays your deputy.`;
    return `Saved. ${LABELS[verb]}: **Nobody**.${effect}`;
  }
  return `Saved. ${LABELS[verb]}: **${info.name(target)}**.${sideEffect(view, verb)}`;
}

function sideEffect({ me, villagers }: View, verb: PickVerb): string {
  if (me === null) return '';
  const rival = RIVAL_PICK[verb];
  if (rival && typeof me.card?.picks[rival] === 'number') {
    return ` That clears your \`${LABELS[rival]}\` pick.`;
  }
  if (verb === 'suspect' && typeof me.card?.picks.bless === 'number') {
    return ' It does not count while you also have a `Bless` pick.';
  }
  const reveals = verb === 'bless' && !at(villagers, me.seat).revealedPriest;
  return reveals ? ' At dawn everyone learns that you are the Priest.' : '';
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
    : `${obstacle} There is no one to pick for \`${LABELS[verb]}\` this turn.`;
}

function whyNot(view: View, me: Self, verb: PickVerb, target: Seat, name: string): string | null {
  const other = at(view.villagers, target);
  const confined = at(view.villagers, me.seat).place === 'prison' && verb !== 'elect';
  const needsFree = verb === 'arrest' || verb === 'imprison' || verb === 'elect';
  const needsSuspect = verb === 'execute' || verb === 'imprison';

  if (target === me.seat && verb !== 'elect') return 'You cannot pick yourself.';
  if (!isLiving(other)) return `${name} is out of play.`;
  if (confined && other.place !== 'prison') return 'From prison you can reach only prisoners.';
  if (needsSuspect && suspectedBy(view, target) === 0) {
    return `${name} is not on the latest suspicion list.`;
  }
  if (needsFree && other.place === 'prison') return `${name} is in prison.`;
  if (verb === 'first-dose' || verb === 'second-dose')
    return `${name} already has your other dose.`;
  return other.drone ? `${name} is a Drone.` : null;
}

export function tooLate({ turn }: View): string {
  return `That turn is over, so nothing was saved. It is now turn ${turn}: pick again on your new card.`;
}

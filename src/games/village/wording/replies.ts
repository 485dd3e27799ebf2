import type { Move } from '../../../engine/contract/choices.ts';
import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { PICKS, picksOf, rivalsOf } from '../cards/all-picks.ts';
import { hasNamedAnybody, type PickDeclaration } from '../cards/pick.ts';
import { ESCAPE, obstacleTo, targets } from '../choices.ts';
import type { View } from '../view.ts';

const NOT_ON_CARD = 'That is not on your card this turn. Use one of the menus that it shows.';

export function receipt(view: View, move: Move, info: TableInfo): string {
  return ['✅ Saved.', ...whatWasSaved(view, move, info)].join(' ');
}

function whatWasSaved(view: View, { verb, seats }: Move, info: TableInfo): string[] {
  if (verb === ESCAPE.verb)
    return [
      'You will open the prison at dawn, unless you press **Sit this turn out** under **More**.',
    ];
  const pick = PICKS.get(verb);
  if (!pick) return ['You make no picks this turn.'];
  const target = seats?.[0];
  if (target !== undefined)
    return [pick.receipt(`**${info.name(target)}**`), ...sideEffect(view, pick)];
  const kept = verb === 'deputy' ? (view.me?.deputy ?? null) : null;
  if (kept !== null) return [`${info.name(kept)} stays your deputy.`];
  return [`You picked **Nobody** for ${pick.label}.`];
}

function sideEffect(view: View, pick: PickDeclaration): string[] {
  const { me } = view;
  if (me === null) return [];
  const rival = rivalsOf(pick).find(({ verb }) => hasNamedAnybody(me, verb));
  if (rival) return [`That clears your pick for ${rival.label}.`];
  const warning = pick.warning?.(view, me);
  return warning ? [warning] : [];
}

export function refusal(view: View, { verb, seats }: Move, info: TableInfo): string {
  const { me } = view;
  if (view.ending !== null) return 'This game is over.';
  if (me === null) return 'You have no seat in this village.';
  const pick = picksOf(view, me).find((one) => one.verb === verb);
  const other = view.villagers[seats?.[0] ?? -1];
  const obstacle = pick && other && obstacleTo(view, me, pick, other);
  if (!obstacle) return NOT_ON_CARD;
  const why = obstacle(info.name(other.seat));
  return targets(view, me, pick).length > 0
    ? `${why} Pick someone else.`
    : `${why} There is nobody to pick for ${pick.label} this turn.`;
}

export function tooLate(): string {
  return '**That turn is over, so nothing was saved.** Please pick again.';
}

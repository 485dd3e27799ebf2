import type { Move } from '../../../engine/contract/choices.ts';
import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { sentences } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import { PICKS, picksOf, rivalsOf } from '../cards/all-picks.ts';
import { hasNamedAnybody, type PickDeclaration } from '../cards/pick.ts';
import { ESCAPE, obstacleTo, targets } from '../choices.ts';
import type { View } from '../view.ts';

export function receipt(view: View, move: Move, info: TableInfo): string {
  return sentences(`✅ ${say('saved')}`, ...whatWasSaved(view, move, info));
}

function whatWasSaved(view: View, { verb, seats }: Move, info: TableInfo): string[] {
  if (verb === ESCAPE) return [say('village-escape-receipt')];
  const pick = PICKS.get(verb);
  if (!pick) return [say('village-sit-out-receipt')];
  const target = seats?.[0];
  if (target !== undefined)
    return [pick.receipt(`**${info.name(target)}**`), ...sideEffect(view, pick)];
  const kept = verb === 'deputy' ? (view.me?.deputy ?? null) : null;
  if (kept !== null) return [say('village-deputy-stays', { name: info.name(kept) })];
  return [say('village-picked-nobody', { pick: pick.label() })];
}

function sideEffect(view: View, pick: PickDeclaration): string[] {
  const { me } = view;
  if (me === null) return [];
  const rival = rivalsOf(pick).find(({ verb }) => hasNamedAnybody(me, verb));
  if (rival) return [say('village-clears-pick', { pick: rival.label() })];
  const warning = pick.warning?.(view, me);
  return warning ? [warning] : [];
}

export function refusal(view: View, { verb, seats }: Move, info: TableInfo): string {
  const { me } = view;
  if (view.ending !== null) return say('this-game-is-over');
  if (me === null) return say('village-no-seat');
  const pick = picksOf(view, me).find((one) => one.verb === verb);
  const other = view.villagers[seats?.[0] ?? -1];
  const obstacle = pick && other && obstacleTo(view, me, pick, other);
  if (!obstacle) return say('village-not-on-card');
  const why = obstacle(info.name(other.seat));
  return sentences(
    why,
    targets(view, me, pick).length > 0
      ? say('village-pick-someone-else')
      : say('village-nobody-to-pick', { pick: pick.label() }),
  );
}

export function tooLate(): string {
  return say('village-too-late');
}

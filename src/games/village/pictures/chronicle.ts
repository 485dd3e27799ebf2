import type { Fact } from '../../../engine/facts.ts';
import type { Secrets } from '../../../engine/game.ts';
import { at } from '../../../engine/seats.ts';
import { isEvent, type VillageEvent } from '../history.ts';
import type { Life, Mark, Spell, Timeline } from './sketch.ts';

const MARK_OF = new Map<string, Mark>([
  ['attack', 'attacked'],
  ['first-dose', 'dosed'],
  ['second-dose', 'dosed'],
  ['injured', 'injured'],
  ['killed', 'killed'],
  ['killed-by-hunter', 'shot'],
  ['executed', 'executed'],
  ['infected', 'infected'],
  ['bless', 'blessed'],
  ['risen', 'risen'],
  ['imprisoned', 'arrested'],
  ['freed', 'freed'],
  ['elected', 'elected'],
  ['retired', 'retired'],
] satisfies [VillageEvent, Mark][]);

/** Sorts a game's facts into one life for each seat. */
export function chronicle(facts: readonly Fact[], { roles }: Secrets): Timeline {
  const lives = roles.map(
    ({ seat, role }): Life => ({ seat, role, marks: [], spells: [], endedOn: null }),
  );
  for (const { event, target, turn } of facts) {
    const mark = MARK_OF.get(event);
    if (target === undefined) continue;
    const life = at(lives, target);
    if (mark) life.marks.push({ turn, mark });
    changeCondition(life, event, turn);
  }
  return {
    kind: 'timeline',
    headline: facts.find((fact) => isEvent(fact, 'result'))?.detail ?? null,
    turns: facts.filter((fact) => isEvent(fact, 'dawn')).length,
    lives,
  };
}

function changeCondition(life: Life, event: string, turn: number): void {
  const start = (kind: Spell['kind']): void => {
    life.spells.push({ kind, from: turn, until: null });
  };
  const end = (...kinds: Spell['kind'][]): void => {
    for (const spell of life.spells) if (kinds.includes(spell.kind)) spell.until ??= turn;
  };
  switch (event) {
    case 'infected':
      start('carrier');
      break;
    case 'cured':
      end('carrier');
      break;
    case 'imprisoned':
      start('prison');
      break;
    case 'freed':
      end('prison');
      break;
    case 'killed':
    case 'killed-by-hunter':
    case 'executed':
    case 'retired':
      end('carrier', 'drone', 'prison');
      life.endedOn = turn;
      break;
    case 'risen':
      start('drone');
      life.endedOn = null;
      break;
  }
}

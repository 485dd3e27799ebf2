import { type Account, holdersBySeat } from '../../../engine/contract/account.ts';
import { at } from '../../../engine/seats.ts';
import { isEvent } from '../facts.ts';
import type { Chronicle, Life, Mark, Spell } from './sketch.ts';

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
  ['pardoned', 'freed'],
  ['elected', 'elected'],
  ['retired', 'retired'],
]);

/** Sorts a game's account into one life for each holder of a seat. */
export function chronicle(account: Account): Chronicle {
  const entries = account.entries.filter(({ pending }) => !pending);
  const bySeat = holdersBySeat(account);
  const lives = account.holders.map(
    ({ seat, role, was }, holder): Life => ({
      seat,
      holder,
      role,
      was,
      marks: [],
      spells: [],
      startedOn: 0,
      endedOn: null,
    }),
  );
  const seated = bySeat.map((holders) => at(lives, at(holders, 0)));
  for (const { event, actor, target, turn } of entries) {
    if (event === 'take-seat' && actor !== undefined) {
      const life = at(lives, actor);
      if (life !== seated[life.seat]) handOver(at(seated, life.seat), life, turn);
      seated[life.seat] = life;
    }
    if (target === undefined) continue;
    const life = at(lives, target);
    const mark = MARK_OF.get(event);
    if (mark) life.marks.push({ turn, mark });
    changeCondition(life, event, turn);
  }
  return {
    headline: account.headline,
    turns: entries.filter((fact) => isEvent(fact, 'dawn')).length,
    lives: bySeat.flat().map((holder) => at(lives, holder)),
  };
}

/** Leaves out those whom a substitute replaced. */
export function lastHolders(lives: readonly Life[]): Life[] {
  return lives.filter(({ seat, holder }) => holder === seat);
}

/** Prison and infection belong to the seat, so they carry over. */
function handOver(former: Life, substitute: Life, turn: number): void {
  for (const spell of former.spells.filter(({ until }) => until === null)) {
    substitute.spells.push({ ...spell, from: turn });
    spell.until = turn;
  }
  former.marks.push({ turn, mark: 'replaced' });
  former.endedOn = turn;
  substitute.startedOn = turn;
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
    case 'pardoned':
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

import { frontRunners } from '../../../../engine/ballots.ts';
import type { TableInfo } from '../../../../engine/contract/table-info.ts';
import { listed, named } from '../../../../engine/text/text.ts';
import { say } from '../../../../engine/words/say.ts';
import { isEvent } from '../../facts.ts';
import { describeScore, rankGuessers, sharperFirst } from './guessers.ts';
import { type Aimed, DEATHS, type Hindsight } from './hindsight.ts';

const MOST_NAMED = 3;
/** Once may be chance. */
const LEAST_TIMES = 2;

type Honour = (game: Hindsight, info: TableInfo) => string | false;

/** Only those that somebody earned. */
export function honours(game: Hindsight, info: TableInfo): string[] {
  return [bestGhost, bestDose, bestReader, sharpestEye, mostWronged].flatMap(
    (honour: Honour) => honour(game, info) || [],
  );
}

function bestGhost({ account }: Hindsight, info: TableInfo): string | false {
  const ranked = rankGuessers(account.entries);
  const [best] = ranked;
  if (!best || best.right === 0) return false;
  const level = ranked.filter((one) => sharperFirst(one, best) === 0).map(({ holder }) => holder);
  return say('village-best-ghost', { names: some(level, info), score: describeScore(best) });
}

function bestDose(game: Hindsight, info: TableInfo): string | false {
  const treated = game
    .all('treated')
    .filter((entry) => game.alongside(entry, ...DEATHS, 'retired').length === 0);
  const saving = treated.find((entry) => wouldHaveDied(entry, game));
  const dose = saving ?? treated[0];
  if (!dose) return false;
  const doctors = game.behind(dose, 'first-dose', 'second-dose');
  const given = {
    names: named(doctors, info),
    count: doctors.length,
    target: info.name(dose.target),
    turn: dose.turn,
  };
  return saving ? say('village-saving-dose', given) : say('village-timely-dose', given);
}

/** Two attackers kill. So does one, where an earlier injury lasts, unless it meets the Hunter. */
function wouldHaveDied(treated: Aimed, game: Hindsight): boolean {
  const { turn, target } = treated;
  const shielded = game
    .all('intercepted')
    .filter((one) => one.turn === turn && one.actor === target);
  if ([treated, ...shielded].flatMap((one) => game.behind(one, 'attack')).length > 1) return true;
  if (game.rules.injuries === 'heal' || game.roleOn(turn, target) === 'hunter') return false;
  const last = game
    .all('injured', 'risen')
    .findLast((one) => one.turn < turn && game.seatOf(one.target) === game.seatOf(target));
  return last !== undefined && isEvent(last, 'injured');
}

function bestReader(game: Hindsight, info: TableInfo): string | false {
  // Whoever is killed at a dawn is never told their reading.
  const wasTold = ({ turn, actor }: Aimed): boolean =>
    !game.during(turn, ...DEATHS, 'retired').some(({ target }) => target === actor);
  const finds = game.all('read').filter((one) => one.detail === 'werewolf' && wasTold(one));
  const distinct = new Map(finds.map((one) => [`${one.actor} ${game.seatOf(one.target)}`, one]));
  const top = mostOften([...distinct.values()].flatMap(({ actor }) => actor ?? []));
  return (
    top &&
    say('village-second-sight', {
      names: some(top.holders, info),
      count: top.holders.length,
      times: top.times,
    })
  );
}

function sharpestEye(game: Hindsight, info: TableInfo): string | false {
  const top = mostOften(
    game.all('suspect').flatMap(({ turn, actor, target }) => {
      const isRight = game.sideOn(turn, target) === 'werewolf';
      return isRight && actor !== undefined && game.sideOn(turn, actor) === 'citizen' ? actor : [];
    }),
  );
  return (
    top &&
    say('village-sharpest-eye', {
      names: some(top.holders, info),
      count: top.holders.length,
      times: howOften(top.times),
    })
  );
}

function mostWronged(game: Hindsight, info: TableInfo): string | false {
  const top = mostOften(
    game
      .all('suspect')
      .flatMap(({ turn, target }) => (game.sideOn(turn, target) === 'citizen' ? target : [])),
  );
  return (
    top &&
    say('village-most-wronged', { names: some(top.holders, info), times: howOften(top.times) })
  );
}

function mostOften(mentions: readonly number[]): { holders: number[]; times: number } | false {
  const holders = frontRunners(mentions);
  const times = mentions.filter((holder) => holder === holders[0]).length;
  return times >= LEAST_TIMES && { holders, times };
}

function howOften(times: number): string {
  return times === 2 ? say('village-twice') : say('village-times', { times });
}

function some(holders: readonly number[], info: TableInfo): string {
  if (holders.length <= MOST_NAMED) return named(holders, info);
  const first = holders.slice(0, MOST_NAMED - 1).map((holder) => info.name(holder));
  return listed([...first, say('others', { count: holders.length - first.length })]);
}

import { nameOf } from '../engine/contract/terms.ts';
import { counted, lines, paragraphs } from '../engine/text/text.ts';
import type { Plan } from './plan.ts';
import type { Tally } from './simulate.ts';
import { margin, percentile } from './statistics.ts';

export function report(plan: Plan, tally: Tally): string {
  const { game, settings, games, seats, attendance, seed } = plan;
  const { caveat } = game.simulation;
  const houseRules = game.simulation.houseRules(settings, seats);
  const attending = Number((attendance * 100).toFixed(4));
  return paragraphs(
    lines(
      `${game.title()}: ${counted(games, 'game')}, ${seats} players, ${attending}% attendance`,
      houseRules.length > 0 && houseRules.join('; '),
      `Seed: ${seed}`,
    ),
    rates(plan, tally),
    length(plan, tally),
    lines('These are computer players, so the figures do not predict a game among people.', caveat),
  );
}

function rates(plan: Plan, { wins, draws, undecided, contests: total }: Tally): string {
  const sides = [...wins]
    .map(([side, won]): [string, number] => [nameOf(plan.game.wording.terms().sides, side), won])
    .sort(([a], [b]) => a.localeCompare(b));
  const rows: [string, number][] = [...sides, ['Draw', draws], ['Undecided', undecided]];
  const width = Math.max(...rows.map(([label]) => label.length));
  const row = ([label, count]: [string, number]): string =>
    `${label.padEnd(width)} ${percent(count / total).padStart(6)}% ± ${percent(margin(count, total))}`;

  const unit = total === plan.games ? 'game' : turnName(plan);
  return lines(
    `Results of ${counted(total, unit)}, with 95% margins:`,
    ...rows.map((entry) => `  ${row(entry)}`),
    `A game counts as undecided after ${counted(plan.maxTurns, turnName(plan))}.`,
  );
}

function length(plan: Plan, { lengths }: Tally): string {
  if (lengths.length === 0) return 'No game was decided, so there is no length to give.';
  const upTo = (share: number): number => percentile(lengths, share);
  const median = counted(upTo(50), turnName(plan));
  if (upTo(0) === upTo(100)) return `Length of decided games: median ${median}, and all the same.`;
  return `Length of decided games: median ${median}, middle 80% ${upTo(10)} to ${upTo(90)}, longest ${upTo(100)}.`;
}

function turnName({ game }: Plan): string {
  return game.wording.turnName().toLowerCase();
}

function percent(share: number): string {
  return (share * 100).toFixed(1);
}

import type { TableInfo } from '../../../../engine/contract/table-info.ts';
import { counted, named } from '../../../../engine/text/text.ts';
import { isEvent } from '../../facts.ts';
import { WINNERS } from '../../outcome.ts';
import { withArticle } from '../briefs.ts';
import { type Aimed, DEATHS, type Hindsight } from './hindsight.ts';

const MOST_TURNING_POINTS = 5;

/** `who` is a name with its role, such as "Ana, a Werewolf". */
const BEFELL: Readonly<Record<string, (who: string) => string>> = {
  killed: (who) => `${who}, was killed by Werewolves.`,
  'killed-by-hunter': (who) => `${who}, was killed by the Hunter.`,
  executed: (who) => `${who}, was executed.`,
  imprisoned: (who) => `${who}, went to prison.`,
  retired: (who) => `${who}, moved away.`,
  elected: (who) => `${who}, was elected Mayor.`,
  freed: (who) => `${who}, walked out of prison.`,
};

interface Point {
  readonly entry: Aimed;
  /** Why it mattered, where the event does not say so itself. */
  readonly lead?: string;
}

/** A few events that the game turned on, in the order in which they happened. */
export function turningPoints(game: Hindsight, info: TableInfo): string[] {
  return weightiestFirst(game)
    .filter(({ entry }, index, all) => all.findIndex((one) => one.entry === entry) === index)
    .slice(0, MOST_TURNING_POINTS)
    .reverse()
    .sort((one, other) => one.entry.turn - other.entry.turn)
    .map(({ entry, lead }) => {
      const story = tell(entry, game, info);
      return `- **Turn ${entry.turn}${lead ? `, ${lead}` : ''}:** ${story}`;
    });
}

function weightiestFirst(game: Hindsight): Point[] {
  const of =
    (...rolesOrSides: string[]) =>
    ({ turn, target }: Aimed): boolean =>
      rolesOrSides.includes(game.roleOn(turn, target)) ||
      rolesOrSides.includes(game.sideOn(turn, target));
  const deaths = game.all(...DEATHS);
  const rose = (death: Aimed): boolean => game.alongside(death, 'risen').length > 0;
  const points: [Aimed | undefined, string?][] = [
    [lastBlow(game), 'the last blow'],
    [deaths[0], 'the first death'],
    [deaths.find((death) => game.alongside(death, 'won-alone').length > 0), 'a win alone'],
    [deaths.find(of('noble'))],
    [game.all(...DEATHS, 'imprisoned').find(of('werewolf')), 'the first Werewolf caught'],
    [deaths.find(rose), 'the first Drone'],
    [game.all('freed').find(of('werewolf', 'noble')), 'the escape'],
    [game.all('elected').find(of('werewolf', 'noble'))],
    [deaths.find(of('psychic'))],
    [deaths.find(of('doctor'))],
    [game.all('killed-by-hunter')[0]],
    [game.all('executed').find(({ turn, target }) => game.sideOn(turn, target) === 'citizen')],
  ];
  return points.flatMap(([entry, lead]) => (entry ? [{ entry, lead }] : []));
}

/** The last dawn's blow against a side that lost, if a side won at that dawn. */
function lastBlow(game: Hindsight): Aimed | undefined {
  const result = game.account.entries.findLast((entry) => isEvent(entry, 'result'));
  const winner = WINNERS[result?.detail ?? ''];
  if (!result || !winner) return undefined;
  const blows = game.all(...DEATHS, 'imprisoned', 'retired').filter(({ turn, target }) => {
    if (turn !== result.turn) return false;
    const side = game.sideOn(turn, target);
    // Citizens win over Werewolves and the Noble alone, however many Drones are left.
    return winner === 'citizen'
      ? side === 'werewolf' || game.roleOn(turn, target) === 'noble'
      : side !== winner;
  });
  // A prisoner still counts against Werewolves, and Zombies gain nothing by one.
  return blows.find((blow) => winner === 'citizen' || !isEvent(blow, 'imprisoned'));
}

function tell(entry: Aimed, game: Hindsight, info: TableInfo): string {
  const role = game.roleOn(entry.turn, entry.target);
  const census = { [role]: game.dealt(role) };
  const name = info.name(entry.target);
  const others = isEvent(entry, 'freed') ? game.during(entry.turn, 'freed').length - 1 : 0;
  const mayor = isEvent(entry, 'executed') ? game.behind(entry, 'execute') : [];
  const rose = isEvent(entry, ...DEATHS) && game.alongside(entry, 'risen').length > 0;
  return [
    BEFELL[entry.event]?.(`${name}, ${withArticle(role, census)}`),
    others > 0 && `So did ${counted(others, 'other')}.`,
    mayor.length > 0 && `The Mayor was ${named(mayor, info)}.`,
    rose && `${name} rose as a Drone.`,
  ]
    .filter(Boolean)
    .join(' ');
}

import type { TableInfo } from '../../../../engine/contract/table-info.ts';
import { counted, named } from '../../../../engine/text/text.ts';
import { isEvent } from '../../facts.ts';
import { WINNERS } from '../../outcome.ts';
import type { Role } from '../../roles/roles.ts';
import { ROLE_NAMES } from '../terms.ts';
import { type Aimed, DEATHS, type Hindsight } from './hindsight.ts';

const MOST_TURNING_POINTS = 5;

/** The roles that several players may have. */
const COMMON_ROLES: readonly Role[] = ['werewolf', 'citizen', 'drone'];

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
    (...roles: Role[]) =>
    ({ turn, target }: Aimed): boolean =>
      roles.includes(game.roleOn(turn, target));
  const deaths = game.all(...DEATHS);
  const rose = (death: Aimed): boolean => game.alongside(death, 'risen').length > 0;
  const points: [Aimed | undefined, string?][] = [
    [lastBlow(game), 'the last blow'],
    [deaths[0], 'the first death'],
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
    const role = game.roleOn(turn, target);
    // Citizens win over Werewolves and the Noble alone, however many Drones are left.
    return winner === 'citizen'
      ? role === 'werewolf' || role === 'noble'
      : game.sideOn(turn, target) !== winner;
  });
  // A prisoner still counts against Werewolves, and Zombies gain nothing by one.
  return blows.find((blow) => winner === 'citizen' || !isEvent(blow, 'imprisoned'));
}

function tell(entry: Aimed, game: Hindsight, info: TableInfo): string {
  const role = game.roleOn(entry.turn, entry.target);
  const article = COMMON_ROLES.includes(role) ? 'a' : 'the';
  const name = info.name(entry.target);
  const others = isEvent(entry, 'freed') ? game.during(entry.turn, 'freed').length - 1 : 0;
  const mayor = isEvent(entry, 'executed') ? game.behind(entry, 'execute') : [];
  const rose = isEvent(entry, ...DEATHS) && game.alongside(entry, 'risen').length > 0;
  return [
    BEFELL[entry.event]?.(`${name}, ${article} ${ROLE_NAMES[role]}`),
    others > 0 && `So did ${counted(others, 'other')}.`,
    mayor.length > 0 && `The Mayor was ${named(mayor, info)}.`,
    rose && `${name} rose as a Drone.`,
  ]
    .filter(Boolean)
    .join(' ');
}

import type { TableInfo } from '../../../../engine/contract/table-info.ts';
import { named, sentences } from '../../../../engine/text/text.ts';
import { say } from '../../../../engine/words/say.ts';
import { isEvent } from '../../facts.ts';
import { WINNERS } from '../../outcome.ts';
import { withArticle } from '../briefs.ts';
import { type Aimed, DEATHS, type Hindsight } from './hindsight.ts';

const MOST_TURNING_POINTS = 5;

/** `role` is such as "a Werewolf". */
const BEFELL: Readonly<Record<string, (name: string, role: string) => string>> = {
  killed: (name, role) => say('village-point-killed', { name, role }),
  'killed-by-hunter': (name, role) => say('village-point-shot', { name, role }),
  executed: (name, role) => say('village-point-executed', { name, role }),
  imprisoned: (name, role) => say('village-point-imprisoned', { name, role }),
  retired: (name, role) => say('village-point-retired', { name, role }),
  elected: (name, role) => say('village-point-elected', { name, role }),
  freed: (name, role) => say('village-point-freed', { name, role }),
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
      return lead
        ? say('village-point-with-lead', { turn: entry.turn, lead, story })
        : say('village-point', { turn: entry.turn, story });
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
    [lastBlow(game), say('village-lead-last-blow')],
    [deaths[0], say('village-lead-first-death')],
    [
      deaths.find((death) => game.alongside(death, 'won-alone').length > 0),
      say('village-lead-win-alone'),
    ],
    [deaths.find(of('noble'))],
    [game.all(...DEATHS, 'imprisoned').find(of('werewolf')), say('village-lead-first-werewolf')],
    [deaths.find(rose), say('village-lead-first-drone')],
    [game.all('freed').find(of('werewolf', 'noble')), say('village-lead-escape')],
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
  return sentences(
    BEFELL[entry.event]?.(name, withArticle(role, census)),
    others > 0 && say('village-point-others', { count: others }),
    mayor.length > 0 && say('village-point-mayor', { name: named(mayor, info) }),
    rose && say('village-point-rose', { name }),
  );
}

import type { Scene, SeatRole } from '../../engine/game.ts';
import { lines, paragraphs } from '../../engine/text.ts';
import { button, type Screen } from '../screen.ts';
import { publicView, sceneOf, type Table } from '../table.ts';

/** One line a seat: name, role, then any marks. */
export function roleLines(roles: readonly SeatRole[], scene: Scene): string[] {
  return roles.map(
    ({ seat, role, marks }) => `${scene.name(seat)}: ${[role, ...marks].join(', ')}`,
  );
}

/** The last public message of a game that has just ended. */
export function resultScreen(table: Table): Screen {
  const { id, game, details } = table;
  if (details.ending === null) throw new Error('The game has not ended');
  const scene = sceneOf(table);
  const roles = roleLines(details.ending.secrets.roles, scene);
  return {
    text: paragraphs(
      lines(`# ${details.ending.headline}`, game.wording.ending(publicView(table), scene)),
      roles.length > 0 && lines('**The roles**', ...roles),
    ),
    picture: game.illustrator && { gameId: id },
    buttons: [
      { ...button('Play again', id, 'play-again'), tone: 'main' },
      button('Recap', id, 'recap'),
    ],
  };
}

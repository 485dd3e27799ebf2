import { at } from '../../engine/seats.ts';
import { lines } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { type Context, change, type Decision } from '../table/action.ts';
import { requireHost } from '../table/authority.ts';
import type { Player } from '../table/details.ts';
import { practiceName } from '../table/names.ts';
import { Refusal, type Request } from '../table/request.ts';
import type { Screen } from '../table/screen/screen.ts';
import { bold, mostSeats, requireStatus, type Table } from '../table/table.ts';
import { practiceButtons, startButton } from './screen.ts';
import { fullTable, removeFromLobby } from './seats.ts';

export function addPracticePlayer(context: Context, request: Request, gameId: string): Decision {
  return addPracticePlayers(context, request, gameId, ({ details }) => details.players.length + 1);
}

export function fillTable(context: Context, request: Request, gameId: string): Decision {
  return addPracticePlayers(context, request, gameId, ({ game }) => game.simulation.usualSeats);
}

function addPracticePlayers(
  context: Context,
  request: Request,
  gameId: string,
  sizeWanted: (table: Table) => number,
): Decision {
  return change(context, context.current(gameId), { action: 'add-practice', request }, (draft) => {
    const { table } = draft;
    requireStatus(table, 'lobby');
    requireHost(table, request);
    const players = [...table.details.players];
    // Those in line have the first claim to any seat that is free.
    const most = mostSeats(table) - table.details.waiting.line.length;
    if (players.length >= most) throw new Refusal(fullTable(table));
    const size = Math.min(most, sizeWanted(table));
    if (players.length >= size) {
      throw new Refusal(say('usual-size-reached', { count: size }));
    }
    while (players.length < size) {
      const name = practiceName(players.map((player) => player.name));
      players.push({ userId: null, name, practice: true });
    }
    draft.updateDetails({ players });
    draft.editBoard();
    return practiceReceipt(draft.table, players.slice(table.details.players.length));
  });
}

/** The receipt has the buttons for the next step, since several receipts would push the lobby off a phone's screen. */
function practiceReceipt(table: Table, added: readonly Player[]): Screen {
  const seated = table.details.players.length;
  const short = table.game.seats.min - seated;
  return {
    text: lines(
      added.length === 1
        ? say('practice-sat-down', { name: bold(at(added, 0).name) })
        : say('practice-several-sat-down', { count: added.length }),
      short > 0 ? say('need-more', { count: short }) : say('enough-seated', { seated }),
      say('practice-note'),
    ),
    topButtons: practiceButtons(table),
    buttons: [{ ...startButton(table), isDisabled: short > 0 }],
  };
}

export function dropPracticePlayer(context: Context, request: Request, gameId: string): Decision {
  return change(context, context.current(gameId), { action: 'drop-practice', request }, (draft) => {
    requireStatus(draft.table, 'lobby');
    requireHost(draft.table, request);
    const seat = draft.table.details.players.findLastIndex((player) => player.practice);
    if (seat < 0) throw new Refusal(say('no-practice-player'));
    removeFromLobby(draft, seat);
    return { text: say('practice-removed') };
  });
}

import { lines } from '../../engine/text/text.ts';
import { type Context, change, type Decision } from '../table/action.ts';
import { requireHost } from '../table/authority.ts';
import { practiceName } from '../table/names.ts';
import { Refusal, type Request } from '../table/request.ts';
import { type Button, button } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import { bold, namesOf, requireStatus, type Table } from '../table/table.ts';
import { fullTable, isFull, removeFromLobby } from './seats.ts';

export function addPracticePlayer(context: Context, request: Request, gameId: string): Decision {
  return change(context, context.current(gameId), { action: 'add-practice', request }, (draft) => {
    requireStatus(draft.table, 'lobby');
    requireHost(draft.table, request);
    const name = practiceName(namesOf(draft.table));
    if (isFull(draft.table)) throw new Refusal(fullTable(draft.table));
    draft.updateDetails({
      players: [...draft.table.details.players, { userId: null, name, practice: true }],
    });
    draft.editBoard();
    return practiceReceipt(draft.table, name);
  });
}

/** The receipt has the buttons for the next step, since several receipts would push the lobby off a phone's screen. */
function practiceReceipt({ id, game, details }: Table, name: string): Screen {
  const seated = details.players.length;
  const buttons: Button[] = [];
  if (seated >= game.seats.min) buttons.push({ ...button('Start', id, 'start'), tone: 'good' });
  if (seated < game.seats.max) buttons.push(button('Add practice player', id, 'add-practice'));
  const short = game.seats.min - seated;
  return {
    text: lines(
      `${bold(name)} is in. ${short > 0 ? `We need ${short} more.` : `That makes ${seated}.`}`,
      '-# A game with practice players stays out of `/stats`.',
    ),
    buttons,
  };
}

export function dropPracticePlayer(context: Context, request: Request, gameId: string): Decision {
  return change(context, context.current(gameId), { action: 'drop-practice', request }, (draft) => {
    requireStatus(draft.table, 'lobby');
    requireHost(draft.table, request);
    const seat = draft.table.details.players.findLastIndex((player) => player.practice);
    if (seat < 0) throw new Refusal('There is no practice player at this table.');
    removeFromLobby(draft, seat);
    return { text: 'That practice player has flown.' };
  });
}

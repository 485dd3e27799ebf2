import { paragraphs } from '../../engine/text.ts';
import { isStorageFailure } from '../../store/failures.ts';
import { hasStake } from '../authority.ts';
import type { Referee } from '../referee.ts';
import type { Request } from '../request.ts';
import { boardScreen } from '../screens/board.ts';
import type { Screen } from '../screens/screen.ts';
import { notInPlay } from '../table.ts';

/** The board, privately. */
export function status(referee: Referee, request: Request): Screen {
  const table = referee.read(referee.gameIn(request));
  const board = boardScreen(table);
  if (!board) throw notInPlay(table.status);
  try {
    referee.checkBoard(table.id);
  } catch (error) {
    // The answer itself needs nothing saved.
    if (!isStorageFailure(error)) throw error;
  }

  const isOnlookingHost =
    table.status === 'running' &&
    table.hostId === request.person.id &&
    !hasStake(table, request.person.id);
  return {
    ...board,
    text: paragraphs(
      board.text,
      isOnlookingHost && table.game.progress?.(table.state),
      table.blocked !== null &&
        '⚠️ I could not post in this channel. Once that is mended, the host uses `/host resume`.',
    ),
  };
}

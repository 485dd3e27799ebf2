import { accountOf, diariesOf } from '../account.ts';
import type { Context } from '../action.ts';
import { type ExportFormat, exportGame } from '../export.ts';
import { recapScreen } from '../screens/recap.ts';
import type { Screen } from '../screens/screen.ts';

export function recap(context: Context, gameId: string, turnedTo?: number): Screen {
  const table = context.current(gameId);
  const { records, messages } = context.stored;
  return recapScreen(table, accountOf(records, table), diariesOf(messages, table), turnedTo);
}

export function exportOf(context: Context, gameId: string, format: ExportFormat): Screen {
  const table = context.current(gameId);
  const file = exportGame(table, accountOf(context.stored.records, table), format);
  return { text: 'Here is the whole game.', file };
}

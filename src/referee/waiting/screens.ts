import { escapeMarkdown, listedUpTo } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { type Button, button } from '../table/screen/controls.ts';
import { calledAt, type Table } from '../table/table.ts';

const WAITERS_NAMED = 5;

export function waitButton({ id }: Table): Button {
  return button(say('board-button-wait-for-a-seat'), id, 'wait');
}

export function stopWaitingButton({ id }: Table): Button {
  return button(say('board-button-stop-waiting'), id, 'stop-waiting');
}

export function offerButtons(table: Table): Button[] {
  return [
    { ...button(say('board-button-take-a-seat'), table.id, 'take-seat'), tone: 'main' },
    stopWaitingButton(table),
  ];
}

export function waitingLine(table: Table): string | null {
  const names = table.details.waiting.line.map(({ userId, name }) =>
    escapeMarkdown(calledAt(table, userId, name)),
  );
  return names.length === 0
    ? null
    : say('waiting-for-a-seat', { names: listedUpTo(WAITERS_NAMED, names) });
}

import { named } from '../../engine/text/text.ts';
import type { OldBoard } from '../../store/mail/boards.ts';
import { type Context, type Decision, noReply } from '../table/action.ts';
import type { Draft } from '../table/draft.ts';
import { holdersOf, infoOf, publicView, standingOf, stepOf } from '../table/table.ts';

/** Schedules the nudge a full `nudgesAfter` from now, if the game is waiting for a person. */
export function planNudge(draft: Draft): void {
  const { table, now } = draft;
  const { nudgesAfter } = table.game.pace;
  if (nudgesAfter === null) return;
  const isWaiting = holdersOf(table, standingOf(table).holdingUp).length > 0;
  draft.updateFeature('play', { nudgeAt: isWaiting ? now + nudgesAfter : null });
}

/** Runs once in a step. It reads only the public view, so it names nobody whom the board does not. */
export function nudgeStragglers(draft: Draft): void {
  const { table } = draft;
  const { holdingUp } = standingOf(table);
  const ping = holdersOf(table, holdingUp);
  draft.updateFeature('play', { nudgeAt: null });
  if (ping.length === 0) return;
  draft.announce(() => {
    const words = table.game.wording.nudge(
      publicView(table),
      `**${named(holdingUp, infoOf(table))}**`,
    );
    return { text: `⏳ ${words}`, ping, onlyInStep: stepOf(table) };
  });
}

/** Discord has shown a nudge. If the game has moved on meanwhile, the nudge is deleted at once. */
export function nudgeShown(context: Context, message: OldBoard, step: number): Decision<void> {
  const table = context.peek(message.gameId);
  const isOutdated = table?.status !== 'running' || stepOf(table) !== step;
  return noReply([{ type: 'nudge-posted', message, isOutdated }]);
}

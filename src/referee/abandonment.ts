import { timestamp } from '../engine/text.ts';
import { DAY } from '../engine/time.ts';
import type { Draft } from './draft.ts';
import { resetGame } from './hosting-acts.ts';
import { button } from './screens/controls.ts';
import { seatedPeople, seatedPeopleAndHost, titleOf } from './table.ts';
import { LONGEST_UNUSED, WARNING_LEAD } from './wake.ts';

/** A slow game that no person uses must not hold its channel for good. */
export function warnOrClose(draft: Draft): void {
  const { table, now } = draft;
  if (table.details.warnedAt !== null) {
    resetGame(
      draft,
      `Nobody has touched this game for ${LONGEST_UNUSED / DAY} days, so I have closed it.`,
    );
    return;
  }
  const warning =
    `${titleOf(table)} closes ${timestamp(now + WARNING_LEAD, 'F')}, because nobody has touched it for weeks. ` +
    'To go on, make a move or press **Keep it open**';
  draft.updateDetails({ warnedAt: now });
  draft.announce(`${warning}.`, {
    ping: seatedPeopleAndHost(table),
    buttons: [button('Keep it open', table.id, 'keep-open')],
    isAside: true,
  });
  draft.notify(seatedPeople(table), `${warning} in <#${table.channelId}>.`);
}

import { say } from '../../engine/words/say.ts';
import { closeLobby } from '../lobby/close.ts';
import type { Host } from '../lobby/new-lobby.ts';
import type { Draft } from '../table/draft.ts';
import { forChannel } from '../table/languages.ts';
import { checkHost } from '../table/roll-call.ts';
import { bold, holdersOf, standingOf, type Table } from '../table/table.ts';

export function makeHost(draft: Draft, { hostId, ...host }: Host): void {
  draft.update({ hostId });
  draft.updateFeature('hosting', {
    isHostAppointed: false,
    isHostPlayersChoice: false,
    heir: null,
    ...host,
  });
  // If the new host has left the server too, this check passes the hosting on again.
  checkHost(draft);
}

/** After the host has gone. `news` says who hosts now. A lobby with nobody to take over closes. */
export function passHostingOn(draft: Draft, news: (name: string) => string): void {
  const next = nextHost(draft.table) ?? draft.table.details.rollCall?.standIn;
  if (next) {
    draft.announce(() => ({ text: news(bold(next.name)), ping: [next.userId] }));
    makeHost(draft, { hostId: next.userId, hostName: next.name });
  } else if (draft.table.status === 'lobby') {
    closeLobby(draft, () => say('lobby-left-empty'));
  } else {
    makeHost(draft, { hostId: null, hostName: forChannel(draft.table, () => say('nobody')) });
  }
}

/** The first person seated, and if possible one who is still in play and has not gone quiet. */
function nextHost(table: Table): { userId: string; name: string } | undefined {
  const { holdingUp = [], outOfPlay = [] } = table.status === 'running' ? standingOf(table) : {};
  const people = table.details.players.flatMap(({ name }, seat) =>
    holdersOf(table, [seat]).map((userId) => ({ userId, name, seat })),
  );
  return (
    people.find(({ seat }) => !holdingUp.includes(seat) && !outOfPlay.includes(seat)) ?? people[0]
  );
}

import { requireRoomToHost } from '../lobby/quotas.ts';
import { nameOfHeir } from '../motions/screens.ts';
import { type Context, change, type Decision } from '../table/action.ts';
import {
  hostsImpartially,
  isPlayer,
  moderates,
  playsWithOthers,
  requireHostOrPlayer,
} from '../table/authority.ts';
import { visibleName } from '../table/names.ts';
import { type Person, Refusal, type Request } from '../table/request.ts';
import { boldNameAt, requireStatus } from '../table/table.ts';
import { carryOut } from './carry-out.ts';
import { doOrAsk } from './do-or-ask.ts';

/** Only a moderator can make somebody host unasked. Anybody else makes an offer. */
export function transfer(context: Context, request: Request, gameId: string, to: Person): Decision {
  return change(context, context.current(gameId), { action: 'transfer', request }, (draft) => {
    const { table } = draft;
    const giverId = request.person.id;
    const giver = boldNameAt(table, request.person);
    requireHostOrPlayer(table, request);
    requireStatus(table, 'lobby', 'running');
    const mayTakeBack = giverId === table.hostId || hostsImpartially(table, request);
    if (to.id === table.hostId && table.details.hosting.heir && mayTakeBack) {
      draft.updateFeature('hosting', { heir: null });
      draft.announce(() => `${giver} has taken back the offer, so the host stays the same.`);
      return { text: 'The host stays the same.' };
    }
    requireRoomToHost(context, request, to.id);

    const heir = {
      userId: to.id,
      name: visibleName(to),
      isPlayersChoice: isPlayer(table, giverId),
    };
    const name = nameOfHeir(table, heir);
    const repeat = { act: 'transfer' };
    const isModerating = moderates(table, request) && !playsWithOthers(table, giverId);
    if (to.id !== giverId && !isModerating) {
      const receipt = `${name} hosts as soon as they press **Accept**.`;
      const news = `${giver} has asked ${name} to be the host.`;
      return doOrAsk(
        context,
        draft,
        request,
        { name: 'offer-hosting', heir },
        { news, receipt, repeat },
      );
    }
    const deed = {
      news: to.id === giverId ? `${name} is the host now.` : `${giver} has made ${name} the host.`,
      receipt: `${name} is the host now.`,
      repeat,
    };
    const reply = doOrAsk(context, draft, request, { name: 'transfer', heir }, deed);
    if (to.id !== giverId) draft.updateFeature('hosting', { isHostAppointed: true });
    return reply;
  });
}

export function acceptHosting(context: Context, request: Request, gameId: string): Decision {
  return change(context, context.current(gameId), { action: 'accept', request }, (draft) => {
    const { heir } = draft.table.details.hosting;
    requireStatus(draft.table, 'lobby', 'running');
    if (heir?.userId !== request.person.id)
      throw new Refusal('That offer is not open to you, so the host stays the same.');
    requireRoomToHost(context, request, heir.userId);
    draft.announce(() => `${boldNameAt(draft.table, request.person)} is the host now.`);
    carryOut(draft, { name: 'transfer', heir });
    return { text: 'You are the host now. `/help` says what a host can do.' };
  });
}

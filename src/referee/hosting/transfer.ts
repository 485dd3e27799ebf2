import { say } from '../../engine/words/say.ts';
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
    const giver = (): string => boldNameAt(table, request.person);
    requireHostOrPlayer(table, request);
    requireStatus(table, 'lobby', 'running');
    const mayTakeBack = giverId === table.hostId || hostsImpartially(table, request);
    if (to.id === table.hostId && table.details.hosting.heir && mayTakeBack) {
      draft.updateFeature('hosting', { heir: null });
      draft.announce(() => say('offer-taken-back', { name: giver() }));
      return { text: say('host-stays') };
    }
    requireRoomToHost(context, request, to.id);

    const heir = {
      userId: to.id,
      name: visibleName(to),
      isPlayersChoice: isPlayer(table, giverId),
    };
    const name = (): string => nameOfHeir(table, heir);
    const repeat = { act: 'transfer' };
    const isModerating = moderates(table, request) && !playsWithOthers(table, giverId);
    if (to.id !== giverId && !isModerating) {
      const receipt = say('hosts-on-accept', { name: name() });
      const news = (): string => say('asked-to-host', { giver: giver(), name: name() });
      return doOrAsk(
        context,
        draft,
        request,
        { name: 'offer-hosting', heir },
        { news, receipt, repeat },
      );
    }
    const deed = {
      news: (): string =>
        to.id === giverId
          ? say('is-host-now', { name: name() })
          : say('made-host', { giver: giver(), name: name() }),
      receipt: say('is-host-now', { name: name() }),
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
    if (heir?.userId !== request.person.id) throw new Refusal(say('offer-not-yours'));
    requireRoomToHost(context, request, heir.userId);
    draft.announce(() => say('is-host-now', { name: boldNameAt(draft.table, request.person) }));
    carryOut(draft, { name: 'transfer', heir });
    return { text: say('you-are-host') };
  });
}

import type { Language } from '../../engine/words/languages.ts';
import { type Evening, NEW_EVENING } from '../play/stored.ts';
import type { Context } from '../table/action.ts';
import { requireBotPermissions } from '../table/authority.ts';
import type { Details, Player } from '../table/details.ts';
import { Draft } from '../table/draft.ts';
import { serverLanguageOf } from '../table/languages.ts';
import { gameOfKind } from '../table/lookup.ts';
import { visibleName } from '../table/names.ts';
import { requireLobbyAllowance } from '../table/repeats.ts';
import { guildOf, type Request } from '../table/request.ts';
import type { Table } from '../table/table.ts';
import type { Waiter } from '../waiting/stored.ts';
import { requireFreeChannel, requireRoomInServer, requireRoomToHost } from './quotas.ts';

export interface Host extends Pick<Details['hosting'], 'hostName'> {
  readonly hostId: string | null;
  readonly isHostAppointed?: boolean;
  readonly isHostPlayersChoice?: boolean;
}

export interface LobbyPlan {
  /** The id of the kind of game. */
  readonly kind: string;
  readonly settings: unknown;
  readonly title?: string | null;
  /** By default, that of the server's latest game. */
  readonly language?: Language | null;
  /** By default, whoever asks is the host. */
  readonly host?: Host;
  readonly players?: Player[];
  readonly line?: Waiter[];
  readonly evening?: Evening;
  readonly lobby?: Partial<Details['lobby']>;
  readonly toForget?: string[];
  /** The channel's lobby is closed by the same decision. */
  readonly replacesLobby?: boolean;
}

export function requireRoomForLobby(
  context: Context,
  request: Request,
  plan: Pick<LobbyPlan, 'kind' | 'host' | 'replacesLobby'>,
): void {
  const game = gameOfKind(context, plan.kind);
  if (!plan.replacesLobby) {
    requireFreeChannel(context, request);
    requireRoomToHost(context, request, plan.host?.hostId ?? request.person.id);
  }
  requireRoomInServer(context, request);
  requireLobbyAllowance(context, request);
  requireBotPermissions(request, { pictures: game.illustrator !== undefined });
}

export function draftLobby(context: Context, request: Request, plan: LobbyPlan): Draft {
  const guildId = guildOf(request);
  requireRoomForLobby(context, request, plan);
  const draft = new Draft(context, newTable(context, request, plan), null);
  const { language } = draft.table;
  draft.add({ type: 'update-server', guildId, changes: { removedAt: null, language } });
  return draft;
}

function newTable(context: Context, request: Request, plan: LobbyPlan): Table {
  const { now } = context;
  const game = gameOfKind(context, plan.kind);
  const { person } = request;
  const { hostId, ...host } = plan.host ?? { hostId: person.id, hostName: visibleName(person) };
  return {
    id: context.randomHex(6),
    seed: context.randomHex(32),
    game,
    language: plan.language ?? serverLanguageOf(context, request),
    guildId: guildOf(request),
    channelId: request.channelId,
    dealtIn: null,
    formerChannels: null,
    isUnrestricted: request.isUnrestricted(),
    hostId,
    status: 'lobby',
    statusAt: now,
    urgent: true,
    blocked: null,
    wakeAt: null,
    deadlineAt: null,
    outageFrom: null,
    outageUntil: null,
    state: undefined,
    details: {
      settings: game.settings.parse(plan.settings),
      title: plan.title ?? null,
      inThread: request.inThread,
      players: plan.players ?? [],
      formerPlayers: [],
      rollCall: null,
      repeats: [],
      waiting: { line: plan.line ?? [], volunteers: [] },
      motions: { open: [], made: 0 },
      play: {
        pause: null,
        practiceAt: null,
        nudgeAt: null,
        countdown: null,
        recordedFrom: null,
        ending: null,
        evening: plan.evening ?? NEW_EVENING,
      },
      lobby: {
        openedBy: person.id,
        postedAt: now,
        startsAt: null,
        heldUntil: null,
        firstPlayerId: null,
        timeZone: null,
        barred: [],
        previousId: null,
        nextId: null,
        ...plan.lobby,
      },
      hosting: {
        isHostAppointed: false,
        isHostPlayersChoice: false,
        hostSeenAt: now,
        heir: null,
        sawSecrets: [],
        ...host,
      },
      upkeep: {
        touchedAt: now,
        usedAt: now,
        warnedAt: null,
        removals: null,
        toForget: plan.toForget ?? [],
        heldBeforeRestore: [],
      },
    },
  };
}

import type { Context } from './action.ts';
import { requireBotPermissions } from './authority.ts';
import { type Details, detailsSchema } from './details.ts';
import { Draft } from './draft.ts';
import { gameOfKind } from './lookup.ts';
import { visibleName } from './names.ts';
import { requireLobbyAllowance } from './repeats.ts';
import { guildOf, type Request } from './request.ts';
import type { Table } from './table.ts';
import { requireFreeChannel, requireRoomInServer, requireRoomToHost } from './vacancy.ts';

export interface LobbyPlan extends Partial<Omit<Details, 'settings'>> {
  /** The id of the kind of game. */
  readonly kind: string;
  readonly settings: unknown;
  /** Whoever asks, unless given. */
  readonly hostId?: string;
  /** The channel's lobby is closed by the same decision. */
  readonly replacesLobby?: boolean;
}

export function draftLobby(context: Context, request: Request, plan: LobbyPlan): Draft {
  const game = gameOfKind(context, plan.kind);
  const guildId = guildOf(request);
  if (!plan.replacesLobby) {
    requireFreeChannel(context, request);
    requireRoomToHost(context, request, plan.hostId ?? request.person.id);
  }
  requireRoomInServer(context, request);
  requireLobbyAllowance(context, request);
  requireBotPermissions(request, { pictures: game.illustrator !== undefined });

  const draft = new Draft(newTable(context, request, plan), context.now);
  draft.board = 'repost';
  draft.effects.push({ type: 'update-server', guildId, changes: { removedAt: null } });
  return draft;
}

function newTable(context: Context, request: Request, plan: LobbyPlan): Table {
  const { now } = context;
  const { kind, settings, hostId = request.person.id, replacesLobby: _, ...planned } = plan;
  const game = gameOfKind(context, kind);
  return {
    id: context.randomHex(6),
    seed: context.randomHex(32),
    game,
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
    outageFrom: null,
    outageUntil: null,
    state: undefined,
    details: detailsSchema.parse({
      settings: game.settings.parse(settings),
      hostName: visibleName(request.person),
      inThread: request.inThread,
      players: [],
      firstPlayerId: null,
      formerPlayers: [],
      volunteers: [],
      sawSecrets: [],
      pause: null,
      motions: [],
      motionsMade: 0,
      isHostPlayersChoice: false,
      heir: null,
      previousId: null,
      rollCall: null,
      removals: null,
      toForget: [],
      heldBeforeRestore: [],
      openedBy: request.person.id,
      touchedAt: now,
      practiceAt: null,
      ending: null,
      ...planned,
    }),
  };
}

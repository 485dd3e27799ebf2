import { sentences, timestamp } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { firstSeatOf } from '../play/evening.ts';
import { deal } from '../play/run-rules.ts';
import { type Context, change, type Decision } from '../table/action.ts';
import { ask } from '../table/ask.ts';
import { requireBotPermissions, requireHost } from '../table/authority.ts';
import type { RollCall } from '../table/details.ts';
import type { Draft } from '../table/draft.ts';
import { Refusal, type Request } from '../table/request.ts';
import { callRoll } from '../table/roll-call.ts';
import {
  isAnybodySeated,
  mostSeats,
  publicView,
  requireStatus,
  seatedPeople,
  type Table,
  titleOf,
  withPlace,
} from '../table/table.ts';

function startGame(draft: Draft): void {
  const { game, guildId, details } = draft.table;
  const { firstPlayerId, timeZone } = details.lobby;
  const { evening } = details.play;
  const first = firstSeatOf(draft.table);
  if (firstPlayerId !== null && first === null) {
    draft.announce(() => say('first-player-absent'));
  }
  if (timeZone !== null) {
    draft.add({ type: 'update-server', guildId, changes: { timeZone } });
  }
  draft.updateFeature('lobby', { startsAt: null, barred: [], openedBy: null });
  draft.updateFeature('hosting', { heir: null });
  draft.update({ dealtIn: draft.table.channelId });
  deal(draft, first);
  const lastFirstSeat = game.whoBegins?.(publicView(draft.table));
  if (lastFirstSeat !== undefined)
    draft.updateFeature('play', { evening: { ...evening, lastFirstSeat } });
}

/** Without the right number of players, a person among them or a channel to play in, the lobby stays open. */
export function startIfPossible(draft: Draft, { withoutPeople = false }: RollCall): void {
  const { table } = draft;
  const { game, hostId, blocked, details } = table;
  const short = game.seats.min - details.players.length;
  const objection = short > 0 ? null : game.objection(details.settings, details.players.length);
  const hasPlayers = short <= 0 && (withoutPeople || isAnybodySeated(table));
  if (hasPlayers && objection === null && blocked === null) {
    startGame(draft);
    return;
  }
  draft.updateFeature('lobby', { startsAt: null });
  draft.updateFeature('upkeep', { touchedAt: draft.now });
  const news = (): string => whyNotStarted(table, short);
  const advice = (otherwise: string): string =>
    blocked === null ? otherwise : say('not-started-remedy');
  const howToStart = (): string =>
    game.season ? say('host-can-start') : say('host-can-press-start');
  const hosts = hostId === null ? [] : [hostId];
  draft.announce(() => ({
    text: sentences(news(), advice(howToStart())),
    ping: hosts,
    isAside: true,
  }));
  if (!game.season) return;

  // An appointed host without a seat may never have used the bot, and must not get a first DM unasked.
  const hasActed = (userId: string): boolean =>
    !details.hosting.isHostAppointed || seatedPeople(table).includes(userId);
  draft.notify(hosts.filter(hasActed), () =>
    withPlace(table, sentences(news(), advice(say('how-to-start')))),
  );
  draft.notify(
    seatedPeople(table).filter((userId) => userId !== hostId),
    () => withPlace(table, sentences(news(), say('you-keep-your-seat'))),
  );
}

function whyNotStarted(table: Table, short: number): string {
  const { game, blocked, details } = table;
  const title = titleOf(table);
  if (short > 0) return say('not-started-short', { title, count: short });
  const objection = game.objection(details.settings, details.players.length);
  if (objection !== null) return sentences(say('not-started', { title }), objection);
  return say(blocked === null ? 'not-started-no-people' : 'not-started-blocked', { title });
}

export function start(
  context: Context,
  request: Request,
  gameId: string,
  { isConfirmed = false } = {},
): Decision {
  const table = context.current(gameId);
  const { game, details } = table;
  requireStatus(table, 'lobby');
  requireHost(table, request);
  const seats = Math.min(mostSeats(table), details.players.length + details.waiting.line.length);
  const short = game.seats.min - seats;
  if (short > 0) {
    throw new Refusal(say('start-needs-more', { game: game.title(), count: short }));
  }
  const objection = game.objection(details.settings, seats);
  if (objection !== null) throw new Refusal(sentences(objection, say('change-under-settings')));
  requireBotPermissions(request, { pictures: false });
  const question = isConfirmed ? null : doubtAboutStart(table);
  if (question) return ask(context, request, { name: 'start', gameId }, question);

  return change(context, table, { action: 'start', request }, (draft) => {
    draft.update({ blocked: null });
    const others = seatedPeople(table).filter((userId) => userId !== request.person.id);
    callRoll(draft, others, { deals: true, withoutPeople: !isAnybodySeated(table) });
    return { text: say('dealing') };
  });
}

function doubtAboutStart(table: Table): string | null {
  const { startsAt } = table.details.lobby;
  if (!isAnybodySeated(table)) {
    return say('start-without-you');
  }
  if (startsAt === null) return null;
  return say('start-early', { time: timestamp(startsAt, 'F') });
}

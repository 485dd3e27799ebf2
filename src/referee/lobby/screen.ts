import {
  escapeMarkdown,
  lines,
  listed,
  listedUpTo,
  named,
  paragraphs,
  timestamp,
} from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { firstSeatOf } from '../play/evening.ts';
import { type Button, button } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import {
  fullTitleOf,
  hadPracticePlayers,
  hostNameAt,
  infoOf,
  mostSeats,
  type Table,
} from '../table/table.ts';
import { waitButton, waitingLine } from '../waiting/screens.ts';
import { isFull } from './seats.ts';

/** More names than this would push the game's description off a phone's screen. `Players` has them all. */
const NAMES_SHOWN = 9;
/** Fewer, to make room for that button. */
const NAMES_WHEN_CUT = 6;

export function lobbyScreen(table: Table): Screen {
  const { id, game, details } = table;
  const info = infoOf(table);
  const names = details.players.map((_, seat) => info.name(seat));
  const settings = game.describeSettings(details.settings, names.length);
  const isCut = names.length > NAMES_SHOWN;
  return {
    colour: game.wording.colour,
    text: paragraphs(
      lines(
        `## ${fullTitleOf(table)}`,
        game.wording.pitch(),
        ...[...settings, ...firstLine(table)].map((line) => `-# ${line}`),
        say('lobby-hosted-by', { host: escapeMarkdown(hostNameAt(table)) }),
      ),
      lines(
        headcount(table),
        // Whoever has just joined looks for their own name.
        names.length > 0 &&
          `-# ${isCut ? listedUpTo(NAMES_WHEN_CUT, names.toReversed()) : listed(names)}`,
        waitingLine(table),
      ),
      nextInLobby(table),
    ),
    // A chat grows from the bottom, so buttons that come and go on top move no others.
    topButtons: [
      ...(isCut ? [button(say('board-button-players'), id, 'players')] : []),
      ...(hadPracticePlayers(table)
        ? [button(say('board-button-remove-practice-player'), id, 'drop-practice')]
        : []),
      ...(isFull(table) ? [waitButton(table)] : practiceButtons(table)),
      button(say('board-button-settings'), id, 'settings'),
      ...(game.simulation.checksBalance
        ? [button(say('board-button-check-balance'), id, 'balance')]
        : []),
    ],
    buttons: [
      { ...button(say('board-button-join'), id, 'join'), tone: 'main' },
      button(say('board-button-leave'), id, 'leave'),
      startButton(table),
    ],
  };
}

export function everybodyInLobby(table: Table): string {
  return lines(headcount(table), named([...table.details.players.keys()], infoOf(table)));
}

export function startButton({ id }: Table): Button {
  return { ...button(say('board-button-start'), id, 'start'), tone: 'good' };
}

export function practiceButtons(table: Table): Button[] {
  const { id, game, details } = table;
  const seated = details.players.length;
  return [
    {
      ...button(say('board-button-add-practice-player'), id, 'add-practice'),
      isDisabled: seated >= mostSeats(table),
    },
    {
      ...button(say('board-button-fill-the-table'), id, 'fill'),
      isDisabled: seated >= game.simulation.usualSeats,
    },
  ];
}

export function describeStart({ details }: Table): string {
  const { startsAt } = details.lobby;
  if (startsAt === null) return say('starts-by-host');
  return say('starts-at', { time: timestamp(startsAt, 'F'), fromNow: timestamp(startsAt, 'R') });
}

function firstLine(table: Table): string[] {
  const { firstPlayerId } = table.details.lobby;
  if (firstPlayerId !== null) return [say('goes-first', { name: `<@${firstPlayerId}>` })];
  const seat = firstSeatOf(table);
  return seat === null ? [] : [say('goes-first', { name: infoOf(table).name(seat) })];
}

function headcount(table: Table): string {
  const [min, max] = [table.game.seats.min, mostSeats(table)];
  const seated = table.details.players.length;
  return min === max
    ? say('headcount', { seated, max })
    : say('headcount-range', { seated, min, max });
}

function nextInLobby(table: Table): string {
  const { game, details } = table;
  const short = game.seats.min - details.players.length;
  const need = short > 0 && say('lobby-needs-more', { count: short });
  if (details.lobby.startsAt !== null) return lines(need, describeStart(table));
  if (need) return need;
  return game.objection(details.settings, details.players.length) === null
    ? say('lobby-can-begin')
    : say('lobby-cannot-begin');
}

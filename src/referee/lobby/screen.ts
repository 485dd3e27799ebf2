import { counted, escapeMarkdown, lines, paragraphs, timestamp } from '../../engine/text/text.ts';
import { firstSeatOf } from '../play/evening.ts';
import { button } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import { hadPracticePlayers, hostNameAt, infoOf, type Table, titleOf } from '../table/table.ts';
import { waitButton, waitingLine } from '../waiting/screens.ts';

/** With more names than this, one to a line, the game's description would scroll off a phone's screen. */
const LONGEST_COLUMN = 12;

export function lobbyScreen(table: Table): Screen {
  const { id, game, details } = table;
  const info = infoOf(table);
  const seats = details.players.map((_, seat) => info.name(seat));
  const settings = game.describeSettings(details.settings, seats.length).map((line) => `- ${line}`);
  const kind = details.title === null ? '' : `**${game.title}.** `;
  return {
    colour: game.wording.colour,
    text: paragraphs(
      lines(`## ${titleOf(table)}`, kind + game.wording.pitch),
      lines(...settings, firstLine(table)),
      lines(`**${headcount(table)}**`, ...roster(seats)),
      waitingLine(table),
    ),
    // A chat grows from the bottom, so buttons that come and go on top move no others.
    topButtons: [
      ...(hadPracticePlayers(table) ? [button('Remove practice player', id, 'drop-practice')] : []),
      ...(seats.length >= game.seats.max ? [waitButton(table)] : []),
    ],
    buttons: [
      { ...button('Join', id, 'join'), tone: 'main' },
      button('Leave', id, 'leave'),
      { ...button('Start', id, 'start'), tone: 'good' },
      button('Add practice player', id, 'add-practice'),
    ],
    footer: lines(
      nextInLobby(table),
      `-# Hosted by ${escapeMarkdown(hostNameAt(table))} · \`/rules\``,
    ),
  };
}

export function describeStart({ details }: Table): string {
  const { startsAt } = details.lobby;
  if (startsAt === null) return 'It starts when the host presses **Start**.';
  return `It starts ${timestamp(startsAt, 'F')} (${timestamp(startsAt, 'R')}).`;
}

function roster(names: readonly string[]): string[] {
  if (names.length > LONGEST_COLUMN) return [names.join(', ')];
  return names.map((name, seat) => `${seat + 1}. ${name}`);
}

function firstLine(table: Table): string | false {
  const { firstPlayerId } = table.details.lobby;
  if (firstPlayerId !== null) return `- <@${firstPlayerId}> goes first`;
  const seat = firstSeatOf(table);
  return seat !== null && `- ${infoOf(table).name(seat)} goes first`;
}

function headcount({ game, details }: Table): string {
  const { min, max } = game.seats;
  const seated = details.players.length;
  return min === max ? `${seated} of ${max} seated` : `${seated} seated, for ${min} to ${max}`;
}

function nextInLobby(table: Table): string {
  const { game, details } = table;
  const short = game.seats.min - details.players.length;
  const need = short > 0 && `Press **Join** to play. We need ${counted(short, 'more player')}.`;
  if (details.lobby.startsAt !== null) return lines(need, describeStart(table));
  return need || 'Ready when the host presses **Start**.';
}

import type { Seat } from '../../engine/seats.ts';
import { escapeMarkdown, lines } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import type { StoryEntry } from '../../store/story.ts';
import { describeStart } from '../lobby/screen.ts';
import { headlineOf, verdictFor } from '../play/result.ts';
import { button } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import {
  fullTitleOf,
  hostNameAt,
  infoOf,
  publicView,
  stepOf,
  type Table,
  titleOf,
} from '../table/table.ts';
import type { Inbox } from '../talk/inbox.ts';
import { offerButtons } from '../waiting/screens.ts';

// The DMs other than a card. Those that ring are drawn from what is public, so while a game runs
// they are the same for every role.

/** Links to the report, or to the game's channel if the report is not posted yet. */
function linkTo(label: string, table: Table, report?: StoryEntry): Screen['links'] {
  const place = report?.messageId ? `${report.channelId}/${report.messageId}` : table.channelId;
  return [{ label, url: `https://discord.com/channels/${table.guildId}/${place}` }];
}

export function welcomeScreen(table: Table): Screen {
  const { game, channelId, details } = table;
  return {
    colour: game.wording.colour,
    text: lines(
      `You have joined **${fullTitleOf(table)}** in <#${channelId}>. Your secret card will come here.`,
      details.lobby.startsAt !== null && describeStart(table),
      '-# `/me dms` turns these DMs off.',
    ),
  };
}

/** A DM that rings ahead of the card, because the card's own text must never show on a lock screen. */
export function cardAlertScreen(table: Table, seat: Seat, latest?: StoryEntry): Screen {
  const alert = table.game.wording.cardAlert(publicView(table), seat, infoOf(table));
  if (latest?.step !== stepOf(table) - 1)
    return { rings: true, text: lines(`🔔 ${alert}`, `-# ${titleOf(table)}`) };
  return {
    rings: true,
    text: lines(`🔔 ${latest.digest}`, alert, `-# ${titleOf(table)}`),
    links: linkTo('Read the report', table, latest),
  };
}

/** The text says "if", because the move may come in while this DM waits in the queue. */
export function reminderScreen(table: Table): Screen {
  return {
    rings: true,
    text: `⏰ Have you made your move in ${titleOf(table)}? If not, press **My card** now. <#${table.channelId}>`,
    buttons: [button(say('board-button-my-card'), table.id, 'card')],
  };
}

/** The start or the end of the turn has moved. */
export function updateScreen(table: Table): Screen {
  const { game, status, channelId, details } = table;
  const news =
    status === 'lobby'
      ? lines(game.season?.describeSchedule(details.settings), describeStart(table))
      : game.season?.describeClock(publicView(table), infoOf(table));
  return {
    colour: game.wording.colour,
    text: lines(`🕰️ The times of **${titleOf(table)}** in <#${channelId}> have changed.`, news),
  };
}

/** This DM can show on a lock screen, so it says neither who wrote nor to whom. */
export function unreadScreen({ table, mayRing }: Inbox): Screen {
  return {
    rings: mayRing,
    text: `💬 You have something to read in ${titleOf(table)}. Press **Messages**. <#${table.channelId}>`,
    buttons: [button(say('button-messages'), table.id, 'messages')],
  };
}

export function offerScreen(table: Table): Screen {
  return {
    rings: true,
    text: `🪑 A seat is open in ${fullTitleOf(table)}, and you are first in line. Press **Take a seat** within a turn. <#${table.channelId}>`,
    buttons: offerButtons(table),
  };
}

export function resultDmScreen(table: Table, seat: Seat, latest?: StoryEntry): Screen {
  const lastReport = latest?.at === table.statusAt ? latest : undefined;
  return {
    rings: true,
    text: lines(
      `🏁 ${titleOf(table)} is over. ${headlineOf(table)}.`,
      verdictFor(table, seat),
      lastReport?.digest,
    ),
    links: linkTo('See the result', table, lastReport),
  };
}

export function invitationScreen(table: Table): Screen {
  const host = escapeMarkdown(hostNameAt(table));
  return {
    rings: true,
    text: `🌱 The next game of ${fullTitleOf(table)} is open, hosted by ${host}. To play, press **Join** in <#${table.channelId}>.`,
    links: linkTo('Go to the lobby', table),
  };
}

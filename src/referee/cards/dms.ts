import type { Seat } from '../../engine/seats.ts';
import { escapeMarkdown, lines } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import type { StoryEntry } from '../../store/story.ts';
import { describeStart } from '../lobby/screen.ts';
import { headlineOf, verdictFor } from '../play/result.ts';
import { button } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import {
  channelMention,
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
  const { game, details } = table;
  return {
    colour: game.wording.colour,
    text: lines(
      say('dm-welcome', { title: fullTitleOf(table), channel: channelMention(table) }),
      details.lobby.startsAt !== null && describeStart(table),
      say('dm-how-to-stop'),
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
    links: linkTo(say('dm-link-report'), table, latest),
  };
}

/** The text says "if", because the move may come in while this DM waits in the queue. */
export function reminderScreen(table: Table): Screen {
  return {
    rings: true,
    text: say('dm-reminder', { title: titleOf(table), channel: channelMention(table) }),
    buttons: [button(say('board-button-my-card'), table.id, 'card')],
  };
}

/** The start or the end of the turn has moved. */
export function updateScreen(table: Table): Screen {
  const { game, status, details } = table;
  const news =
    status === 'lobby'
      ? lines(game.season?.describeSchedule(details.settings), describeStart(table))
      : game.season?.describeClock(publicView(table), infoOf(table));
  return {
    colour: game.wording.colour,
    text: lines(
      say('dm-times-changed', { title: titleOf(table), channel: channelMention(table) }),
      news,
    ),
  };
}

/** This DM can show on a lock screen, so it says neither who wrote nor to whom. */
export function unreadScreen({ table, mayRing }: Inbox): Screen {
  return {
    rings: mayRing,
    text: say('dm-unread', { title: titleOf(table), channel: channelMention(table) }),
    buttons: [button(say('button-messages'), table.id, 'messages')],
  };
}

export function offerScreen(table: Table): Screen {
  return {
    rings: true,
    text: say('dm-offer', { title: fullTitleOf(table), channel: channelMention(table) }),
    buttons: offerButtons(table),
  };
}

export function resultDmScreen(table: Table, seat: Seat, latest?: StoryEntry): Screen {
  const lastReport = latest?.at === table.statusAt ? latest : undefined;
  return {
    rings: true,
    text: lines(
      say('dm-result', { title: titleOf(table), headline: headlineOf(table) }),
      verdictFor(table, seat),
      lastReport?.digest,
    ),
    links: linkTo(say('dm-link-result'), table, lastReport),
  };
}

export function invitationScreen(table: Table): Screen {
  const host = escapeMarkdown(hostNameAt(table));
  return {
    rings: true,
    text: say('dm-invitation', { title: fullTitleOf(table), host, channel: channelMention(table) }),
    links: linkTo(say('dm-link-lobby'), table),
  };
}

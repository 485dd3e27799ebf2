import {
  escapeMarkdown,
  lines,
  listedUpTo,
  paragraphs,
  sentences,
} from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { lobbyScreen } from '../lobby/screen.ts';
import { motionsOnBoard } from '../motions/screens.ts';
import { howToResume } from '../play/pause.ts';
import { storyButton } from '../records/story.ts';
import { type Button, button } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import {
  fullTitleOf,
  hostNameAt,
  infoOf,
  namesOf,
  publicView,
  stepOf,
  type Table,
} from '../table/table.ts';
import { waitButton } from '../waiting/screens.ts';

const LOOKERS_SHOWN = 3;
/** Of Discord's 4,000 characters. The rest is for the footer, and for what `/status` adds. */
const BOARD_ROOM = 3750;

/** The board, or nothing for a game that is not in play. */
export function boardScreen(table: Table): Screen | null {
  if (table.status === 'lobby') return lobbyScreen(table);
  return table.status === 'running' ? runningBoard(table) : null;
}

function runningBoard(table: Table): Screen {
  const { id, game, details } = table;
  const view = publicView(table);
  const buttons: Button[] = [
    { ...button(say('board-button-my-card'), id, 'card'), ...(game.season && { tone: 'main' }) },
    ...(game.wording.players ? [button(say('board-button-players'), id, 'players')] : []),
    ...(game.season ? [storyButton(table)] : []),
    waitButton(table),
    ...orderButton(table, view),
  ];
  const hasOpenSeat = game.standing(view).openSeats.length > 0;
  const { length: waiting } = details.waiting.line;
  const hostedBy = say('board-hosted-by', {
    title: fullTitleOf(table),
    host: escapeMarkdown(hostNameAt(table)),
  });
  const resume: Button = { ...button(say('board-button-resume'), id, 'resume'), tone: 'good' };
  const text = paragraphs(
    lines(
      waiting > 0
        ? `-# ${hostedBy} · ${say('board-waiting', { count: waiting })}`
        : `-# ${hostedBy}`,
      lookersLine(table),
      game.wording.board(view, infoOf(table)),
    ),
    pauseLine(table),
  );
  const motions = motionsOnBoard(table, BOARD_ROOM - text.length);
  return {
    colour: game.wording.colour,
    text: paragraphs(text, motions.text),
    offer: {
      gameId: id,
      step: stepOf(table),
      on: 'board',
      choices: game.choices(view),
      fixedButtons: game.fixedButtons(),
      isPaused: details.play.pause !== null,
      language: table.language,
      names: namesOf(table),
    },
    topButtons: [
      ...motions.buttons,
      ...(hasOpenSeat ? [button(say('board-button-take-a-seat'), id, 'take-seat')] : []),
      ...(details.play.pause !== null && details.play.pause !== 'host' ? [resume] : []),
    ],
    buttons,
    // Discord adds a small line below a private message. This footer raises the board's rows as much, so that
    // a private `Confirm` appears where `My card` was, and not over one of the game's own buttons.
    ...(game.fixedButtons().length > 0 && { footer: say('board-card-hint') }),
  };
}

function orderButton(table: Table, view: unknown): Button[] {
  const offered = table.game.orderOnBoard(view);
  if (offered === null) return [];
  const control = {
    gameId: table.id,
    step: stepOf(table),
    purpose: 'order',
    args: [offered.order],
  };
  return [{ label: offered.label, control }];
}

/** Who has used `/reveal`. The board keeps saying so, for anybody who missed the announcement. */
function lookersLine({ details }: Table): string | null {
  const { sawSecrets } = details.hosting;
  if (sawSecrets.length === 0) return null;
  const lookers = sawSecrets.toReversed().map((id) => `<@${id}>`);
  return say('board-lookers', { names: listedUpTo(LOOKERS_SHOWN, lookers), count: lookers.length });
}

function pauseLine(table: Table): string | null {
  if (table.details.play.pause === null) return null;
  return lines(
    sentences(say('board-paused'), howToResume(table)),
    table.details.inThread && say('thread-hint'),
  );
}

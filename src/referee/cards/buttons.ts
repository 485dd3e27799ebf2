import { type Buttons, neverOffered, numberIn, type Press } from '../table/press.ts';
import { addressOf } from '../talk/buttons.ts';
import { send } from '../talk/write.ts';
import { ownCard } from './card.ts';
import { helpScreen } from './help.ts';
import { moreScreen } from './more.ts';
import { decodeMove } from './move-controls.ts';
import { type Attempt, makeMove, moveOnCard, openCard, openForm } from './moves.ts';
import { openGames } from './open-games.ts';
import { withWhereabouts } from './own-games.ts';
import { rules } from './rules.ts';
import { playersScreen, status } from './status.ts';

export const cardButtons: Buttons = {
  // A game's own choices: from the board, from a card, and the button that opens a form.
  move: {
    worksIn: 'anywhere',
    does: (context, request, _, press) =>
      makeMove(context, request, attemptOf(press), { mayBeDoubleTap: press.mayBeDoubleTap }),
  },
  pick: {
    worksIn: 'anywhere',
    replaces: true,
    does: (context, request, _, press) => moveOnCard(context, request, attemptOf(press)),
  },
  write: {
    worksIn: 'anywhere',
    replaces: true,
    does: (context, request, _, press) => openForm(context, request, attemptOf(press)),
  },
  card: {
    worksIn: 'anywhere',
    does: (context, request, gameId) => withWhereabouts(context, request, gameId, openCard),
  },
  // The card, in the place of a private message. Cards of earlier releases page their notes with it.
  notes: {
    worksIn: 'anywhere',
    replaces: true,
    does(context, request, gameId, { args }) {
      const page = numberIn(args[0]);
      return page > 0
        ? moreScreen(context, request, gameId, page)
        : ownCard(context, request, gameId);
    },
  },
  more: {
    worksIn: 'anywhere',
    replaces: true,
    does: (context, request, gameId, { args }) =>
      moreScreen(context, request, gameId, numberIn(args[0])),
  },
  players: { worksIn: 'anywhere', does: playersScreen },
  // The form of a private message. Its answer can be the card, which `talk/` may not import.
  send: {
    worksIn: 'anywhere',
    replaces: true,
    does(context, request, gameId, press) {
      if (press.text === null) throw neverOffered();
      return send(context, request, addressOf(press), press.text, (notice) =>
        ownCard(context, request, gameId, { notice }),
      );
    },
  },
  status: {
    worksIn: 'anywhere',
    does: (context, request, gameId) => withWhereabouts(context, request, gameId, status),
  },
  games: {
    worksIn: 'server',
    replaces: true,
    does: (context, request, _, { args }) => openGames(context, request, numberIn(args[0])),
  },
  help: {
    worksIn: 'server',
    replaces: true,
    does: (_context, _request, _gameId, { args }) => helpScreen(args[0]),
  },
  rules: {
    worksIn: 'server',
    replaces: true,
    does: (context, request, _, { values }) => rules(context, request, null, values[0] ?? null),
  },
};

function attemptOf(press: Press): Attempt {
  const move = decodeMove(press);
  if (!move) throw neverOffered();
  return { gameId: press.gameId, step: press.step, move };
}

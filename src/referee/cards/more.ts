import { lines, paragraphs } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { storyButton } from '../records/story.ts';
import type { Context } from '../table/action.ts';
import type { Request } from '../table/request.ts';
import { button, pageButton } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import { infoOf, numberedTurn, requireSeat } from '../table/table.ts';
import { cardOffer, isUnderMore, ownCard } from './card.ts';

const NOTES_PER_PAGE = 6;

/** What a card leaves out: the rest of what its player knows, and the buttons that are seldom wanted. */
export function moreScreen(
  context: Context,
  request: Request,
  gameId: string,
  page: number,
): Screen {
  const table = context.current(gameId);
  if (table.status !== 'running') return ownCard(context, request, gameId);
  const { game } = table;
  const { wording } = game;
  const seat = requireSeat(table, request.person.id);
  const view = game.view(table.state, seat);
  const info = infoOf(table);

  // One more than fits shows whether there is an older page.
  const notes = context.stored.records.notes(
    gameId,
    seat,
    page * NOTES_PER_PAGE,
    NOTES_PER_PAGE + 1,
  );
  const hasOlder = notes.length > NOTES_PER_PAGE;
  const noteLines = notes
    .slice(0, NOTES_PER_PAGE)
    .reverse()
    .map(
      (note) =>
        `- ${say('bold-labelled', { label: numberedTurn(table, note.turn), value: wording.fact(note, info) })}`,
    );
  const paging = [
    pageButton(hasOlder, say('button-older-notes'), gameId, 'more', String(page + 1)),
    pageButton(page > 0, say('button-newer-notes'), gameId, 'more', String(Math.max(0, page - 1))),
  ];

  return {
    colour: wording.colour,
    text:
      paragraphs(
        wording.moreOnCard?.(view, info),
        noteLines.length > 0 && lines(say('notes-heading'), ...noteLines),
      ) || say('notes-none'),
    offer: cardOffer(table, game.choices(view).filter(isUnderMore)),
    topButtons: page > 0 || hasOlder ? paging : [],
    buttons: [
      button(say('button-back-to-my-card'), gameId, 'notes', '0'),
      ...(game.season ? [storyButton(table)] : []),
      ...(game.record ? [button(say('button-my-record'), gameId, 'record')] : []),
      ...(game.season?.offersHandOver(view)
        ? [button(say('button-hand-my-seat-over'), gameId, 'hand-over')]
        : []),
    ],
  };
}

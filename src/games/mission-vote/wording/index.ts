import type { WordingDeclaration } from '../../../engine/contract/wording.ts';
import type { News } from '../state.ts';
import type { View } from '../view.ts';
import { announce, nudge } from './announcements.ts';
import { board, ending } from './board.ts';
import { card, cardAlert } from './card.ts';
import { describeFact, recap } from './recap.ts';
import { receipt, refusal, tooLate } from './replies.ts';
import { rulebook } from './rulebook.ts';
import { terms } from './terms.ts';

export const wording: WordingDeclaration<View, News> = {
  summary: () => '5 to 10 players on voice, 20 to 45 minutes',
  pitch: () =>
    'You talk, pick teams and vote on them, to send them on missions for about half an hour. Some of you secretly want the missions to fail, and the others have to work out who.',
  leaving: () =>
    'That ends the game and shows every role. Nobody wins, unless the game is decided already.',
  turnName: () => 'Mission',
  colour: 0x3b82c4,
  terms: () => terms,
  rules: () => rulebook,
  board,
  card,
  cardAlert,
  nudge,
  news: announce,
  ending,
  receipt,
  refusal,
  tooLate,
  fact: describeFact,
  recap,
};

import type { WordingDeclaration } from '../../../engine/contract/wording.ts';
import type { News } from '../state.ts';
import type { View } from '../view.ts';
import { announce } from './announcements.ts';
import { board } from './board.ts';
import { card } from './card.ts';
import { describeFact, recap } from './recap.ts';
import { receipt, refusal, tooLate } from './replies.ts';
import { rulebook } from './rulebook.ts';
import { ending, endingTellsRoles } from './scores.ts';
import { terms } from './terms.ts';

export const wording: WordingDeclaration<View, News> = {
  summary: 'A party game for 4 to 12 who can see each other',
  pitch:
    'Everyone is secretly copying one player, and a lone Detective has to spot who. For 4 to 12 players who can see and hear each other, best with six or more.',
  leaving:
    'A round in progress is dealt again to the others, and the match gets one round shorter. With fewer than four players, it ends.',
  turnName: 'Round',
  colour: 0x8e5bd0,
  terms,
  rules: rulebook,
  board,
  card,
  pingsForCards: true,
  nudge: () => 'the table is waiting for you. Press **My card**.',
  news: announce,
  ending,
  endingTellsRoles,
  receipt,
  refusal,
  tooLate,
  fact: describeFact,
  recap,
};

import type { WordingDeclaration } from '../../../engine/contract/wording.ts';
import type { Settings } from '../options.ts';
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
  summary: () => 'A party game for 4 to 12, on video or on voice',
  pitch: () =>
    'You chat, while everyone secretly copies one player, the Leader. One of you is the Detective, who has to spot the Leader without being found out.',
  leaving: () =>
    'The others start this round again, and the match gets one round shorter. With fewer than four players, it ends.',
  turnName: () => 'Round',
  colour: 0x8e5bd0,
  terms: () => terms,
  rules: () => rulebook({ medium: 'video', trigger: 'picked' }),
  rulesWith: (settings) => rulebook(settings as Settings),
  board,
  card,
  pingsForCards: true,
  nudge: (_, names) => `${names}, the table is waiting for you. Press **My card**.`,
  news: announce,
  ending,
  endingTellsRoles,
  receipt,
  refusal,
  tooLate,
  fact: describeFact,
  recap,
};

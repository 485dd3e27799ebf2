import type { WordingDeclaration } from '../../../engine/contract/wording.ts';
import { say } from '../../../engine/words/say.ts';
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
  summary: () => say('mission-summary'),
  pitch: () => say('mission-pitch'),
  leaving: () => say('mission-leaving'),
  turnName: () => say('mission-turn-name'),
  colour: 0x3b82c4,
  terms,
  rules: rulebook,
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

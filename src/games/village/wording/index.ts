import type { WordingDeclaration } from '../../../engine/contract/wording.ts';
import { say } from '../../../engine/words/say.ts';
import type { News } from '../news.ts';
import type { Sketch } from '../pictures/sketch.ts';
import type { View } from '../view.ts';
import { announce, ending } from './announcements.ts';
import { board } from './board.ts';
import { card, moreOnCard } from './card.ts';
import { describeFact } from './facts.ts';
import { packOnCard } from './pack.ts';
import { players } from './players.ts';
import { highlights } from './recap/highlights.ts';
import { recap } from './recap/recap.ts';
import { receipt, refusal, tooLate } from './replies.ts';
import { rulebook } from './rulebook.ts';
import { terms } from './terms.ts';
import { cardAlert } from './what-is-new.ts';

export const wording: WordingDeclaration<View, News, Sketch> = {
  summary: () => say('village-summary'),
  pitch: () => say('village-pitch'),
  leaving: () => say('village-leaving'),
  turnName: () => say('turn'),
  colour: 0xe0a03c,
  terms,
  rules: rulebook,
  board,
  players,
  card,
  liveOnCard: packOnCard,
  moreOnCard,
  cardAlert,
  news: announce,
  ending,
  receipt,
  refusal,
  tooLate,
  fact: describeFact,
  highlights,
  recap,
};

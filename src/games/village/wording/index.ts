import type { WordingDeclaration } from '../../../engine/contract/wording.ts';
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
  summary: () => 'A slow game for 9 to 40, with one turn a day',
  pitch: () =>
    'Werewolves hide among you, and each turn you make a few secret picks, such as whom you suspect. At dawn I tell the village what happened, and you argue here about who did it.',
  leaving: () =>
    'The game goes on, and the picks of this turn are cleared. If the player is alive, somebody else can take the seat.',
  turnName: () => 'Turn',
  colour: 0xe0a03c,
  terms,
  rules: () => rulebook,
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

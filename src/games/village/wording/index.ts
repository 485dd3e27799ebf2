import type { WordingDeclaration } from '../../../engine/contract/wording.ts';
import type { News } from '../news.ts';
import type { Sketch } from '../pictures/sketch.ts';
import type { View } from '../view.ts';
import { announce, ending } from './announcements.ts';
import { board } from './board.ts';
import { card, cardAlert } from './card.ts';
import { describeFact } from './facts.ts';
import { highlights } from './recap/highlights.ts';
import { recap } from './recap/recap.ts';
import { receipt, refusal, tooLate } from './replies.ts';
import { rulebook } from './rulebook.ts';
import { terms } from './terms.ts';

export const wording: WordingDeclaration<View, News, Sketch> = {
  summary: 'A slow game for 9 to 40, with one turn a day',
  pitch:
    'Werewolves hide in the village, and not even they know each other. Fill in a secret card each turn, talk it over, and see who is still standing at dawn.',
  leaving:
    "The seat stays in the game, with this turn's picks cleared. Unless its player has died, a volunteer can take it over.",
  turnName: 'Turn',
  colour: 0xe0a03c,
  terms,
  rules: rulebook,
  board,
  card,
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

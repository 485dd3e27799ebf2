import type { WordingDeclaration } from '../../../engine/contract/wording.ts';
import { say } from '../../../engine/words/say.ts';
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
  summary: () => say('after-hours-summary'),
  pitch: () => say('after-hours-pitch'),
  leaving: () => say('after-hours-leaving'),
  turnName: () => say('after-hours-turn-name'),
  colour: 0x8e5bd0,
  terms,
  rules: () => rulebook({ medium: 'video', trigger: 'picked' }),
  rulesWith: (settings) => rulebook(settings as Settings),
  board,
  card,
  pingsForCards: true,
  nudge: (_, names) => say('after-hours-nudge', { names }),
  news: announce,
  ending,
  endingTellsRoles,
  receipt,
  refusal,
  tooLate,
  fact: describeFact,
  recap,
};

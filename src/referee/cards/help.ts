import { idAsWords, lines, paragraphs } from '../../engine/text/text.ts';
import { button, NO_GAME } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';

const PAGES = {
  playing: [
    'I run games in which everyone has a secret role.',
    'Use `/games` to find one, and press **Join**. If it has started, press **Wait for a seat**. You can also open your own with `/play`.',
    'Once the game starts, press **My card** or use `/card`. It shows your role and what you can do. Only you can see it.',
    'Lost? `/rules` explains the game, and `/status` shows how it stands.',
    'Need a break? Use `/host pause`, and I ask the others if they agree. If you have to go, use `/leave`.',
    '`/me` lets you turn off my DMs or delete your data.',
  ],
  hosting: [
    'Use `/play` to open a game. That makes you its host. Press **Join** if you want to play too, and **Start** when everyone is in.',
    'Too few people? **Add practice player** adds one that I play, and **Fill the table** adds enough for a usual game. If the table is full, a friend who joins takes the place of one.',
    '`/host pause` stops the game until `/host resume`, and `/host end` ends it. Type `/host` to see the rest.',
    'Hosting shows you no secrets, and I tell the players what you do. If you play too, I first ask them to agree to most things.',
  ],
  moderating: [
    "You are a moderator if you have Manage Messages in the channel where a game started. You can do all that the game's host can.",
    '`/reveal` shows you the roles and what really happened. Add `player` to read the picks and messages of one player. I tell everyone that you looked, and you can never join that game.',
    "**Remove words**, there or on a finished game's recap, deletes a rude name, title or text.",
    '`/reset` clears the game from a channel. You can undo it for seven days.',
    'If you have played in a game, you are like any other player there.',
    'To limit who can use `/play`, go to Server Settings › Integrations.',
  ],
};

type HelpTopic = keyof typeof PAGES;
export const HELP_TOPICS = Object.keys(PAGES) as HelpTopic[];

export function helpScreen(wanted?: string | null): Screen {
  const topic = HELP_TOPICS.find((one) => one === wanted) ?? 'playing';
  return {
    text: lines(`## ${idAsWords(topic)}`, paragraphs(...PAGES[topic])),
    buttons: HELP_TOPICS.map((one) => ({
      ...button(idAsWords(one), NO_GAME, 'help', one),
      tone: one === topic ? 'main' : undefined,
    })),
  };
}

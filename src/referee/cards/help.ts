import { idAsWords, lines } from '../../engine/text/text.ts';
import { button, NO_GAME } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';

const PAGES = {
  playing: [
    '- `/games` lists what is open. Press **Join** on a lobby, or **Wait for a seat**.',
    '- **My card**, or `/card` anywhere, shows your secret role and your moves. Only you see it.',
    '- `/status` shows the board, and `/rules` explains a game or a role.',
    '- Any player can use `/host`, for instance to pause or end the game. The others are then asked to **Agree** or **Object**.',
    '- `/leave` gives up your seat, and `/me` has your DMs and data.',
  ],
  hosting: [
    '- `/play` opens a lobby, and makes you its host. Press **Join** to play too, and then **Start**.',
    '- **Add practice player** fills a seat.',
    '- `/host pause`, `resume`, `unseat`, `transfer`, `move` and `end` work in every game. Type `/host` for the rest.',
    '- Hosting shows you no secret, and the table is told of all that you do.',
    '- If you play too, most of it needs the agreement of the others, and I ask them for you.',
  ],
  moderating: [
    '- With Manage Messages in the channel where a game was dealt, you can do all that its host can.',
    '- `/reveal` shows you the roles and what really happened. With `player`, it shows the picks and messages of one player.',
    "- **Remove words**, there and on a recap, takes out a player's diary, triggers and name, or the title.",
    '- The table is told that you looked, and you can never take a seat in that game.',
    '- `/reset` clears a channel and shows nothing. It can be undone for seven days.',
    '- In a game where you have had a seat, you see no secrets, and have no more say than any other player.',
    '- Server Settings › Integrations confines `/play` to roles and channels.',
  ],
};

type HelpTopic = keyof typeof PAGES;
export const HELP_TOPICS = Object.keys(PAGES) as HelpTopic[];

export function helpScreen(wanted?: string | null): Screen {
  const topic = HELP_TOPICS.find((one) => one === wanted) ?? 'playing';
  return {
    text: lines(`## ${idAsWords(topic)}`, ...PAGES[topic]),
    buttons: HELP_TOPICS.map((one) => ({
      ...button(idAsWords(one), NO_GAME, 'help', one),
      tone: one === topic ? 'main' : undefined,
    })),
  };
}

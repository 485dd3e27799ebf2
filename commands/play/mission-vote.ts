import { missionVote } from '../../src/games/mission-vote/index.ts';
import { Refusal } from '../../src/referee/request.ts';
import type { GameOptions } from './game-options.ts';

export const missionVoteOptions: GameOptions = {
  game: missionVote,

  define: (subcommand) =>
    subcommand
      .setDescription('Five players on voice, 20 to 30 minutes')
      .addUserOption((option) =>
        option.setName('first-proposer').setDescription('Who proposes first; by lot if left out'),
      ),

  read({ options }) {
    const first = options.person('first-proposer');
    if (first?.isBot) throw new Refusal('`first-proposer` has to be a person who will play.');
    return { settings: {}, firstPlayerId: first?.id };
  },
};

import { afterHours } from '../../src/games/after-hours/index.ts';
import type { GameOptions } from './game-options.ts';

export const afterHoursOptions: GameOptions = {
  game: afterHours,

  define: (subcommand) =>
    subcommand
      .setDescription('A party game for 4 to 12 who can see each other')
      .addIntegerOption((option) =>
        option
          .setName('round-seconds')
          .setDescription('The clock of a round; 120 if left out')
          .setMinValue(30)
          .setMaxValue(600),
      )
      .addIntegerOption((option) =>
        option
          .setName('trigger-seconds')
          .setDescription('The time to choose a trigger; 30 if left out')
          .setMinValue(5)
          .setMaxValue(120),
      ),

  read: ({ options }) => ({
    settings: {
      roundSeconds: options.integer('round-seconds') ?? undefined,
      triggerSeconds: options.integer('trigger-seconds') ?? undefined,
    },
  }),
};

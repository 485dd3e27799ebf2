import { Command } from 'commander';

export const simulateCommand: Command = new Command('simulate')
  .description('play many games with practice players, and print how often each side wins')
  .argument('[game]', 'village, mission-vote or after-hours')
  .option('--game <game>', 'the same as naming the game first')
  .option('--players <count>', 'the size of the table (default: a usual one for the game)')
  .option('--games <count>', 'how many games to play', '1000')
  .option(
    '--attendance <share>',
    'the chance that a player hands in a turn: 80%, 80 or 0.8',
    '100%',
  )
  .option('--max-turns <count>', 'a game that needs more turns counts as undecided', '100')
  .option('--seed <text>', 'repeats an earlier run (default: a new one, which is printed)')
  .optionsGroup('House rules of The Village:')
  .option('--suspicion <who>', 'citizens or everyone')
  .option('--injuries <kind>', 'heal or lasting')
  .option('--roles-on-death <rule>', 'hidden or shown')
  .option('--werewolves <count>', 'from a quarter to a third of the players')
  .addHelpText('after', '\nExample:\n  nightjar simulate village --players 25 --attendance 80%')
  .action(async (game: string | undefined, options) => {
    const { runSimulation } = await import('../simulation/run.ts');
    runSimulation(game, options);
  });

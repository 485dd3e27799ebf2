import type { Command } from '../src/discord/slash/command.ts';
import type { AnyGame } from '../src/engine/contract/game.ts';
import { cardCommand } from './card.ts';
import { gamesCommand } from './games.ts';
import { helpCommand } from './help.ts';
import { historyCommand } from './history.ts';
import { hostCommand } from './host.ts';
import { leaveCommand } from './leave.ts';
import { meCommand } from './me.ts';
import { playerOrderCommands } from './orders.ts';
import { playCommand } from './play.ts';
import { resetCommand } from './reset.ts';
import { revealCommand } from './reveal.ts';
import { rulesCommand } from './rules.ts';
import { statsCommand } from './stats.ts';
import { statusCommand } from './status.ts';

export function commandsFor(games: readonly AnyGame[]): Command[] {
  return [
    playCommand(games),
    cardCommand(),
    statusCommand(),
    gamesCommand(),
    helpCommand(),
    rulesCommand(games),
    leaveCommand(),
    ...playerOrderCommands(games),
    hostCommand(games),
    revealCommand(),
    resetCommand(),
    historyCommand(),
    statsCommand(games),
    meCommand(),
  ];
}

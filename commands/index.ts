import type { Command } from '../src/discord/command.ts';
import { awayCommand } from './away.ts';
import { cardCommand } from './card.ts';
import { historyCommand } from './history.ts';
import { hostCommand } from './host.ts';
import { leaveCommand } from './leave.ts';
import { meCommand } from './me.ts';
import { playCommand } from './play.ts';
import { resetCommand } from './reset.ts';
import { revealCommand } from './reveal.ts';
import { rulesCommand } from './rules.ts';
import { statsCommand } from './stats.ts';
import { statusCommand } from './status.ts';

export const commands: readonly Command[] = [
  playCommand,
  cardCommand,
  statusCommand,
  rulesCommand,
  leaveCommand,
  awayCommand,
  hostCommand,
  revealCommand,
  resetCommand,
  historyCommand,
  statsCommand,
  meCommand,
];

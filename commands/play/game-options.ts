import type { SlashCommandSubcommandBuilder } from '@discordjs/builders';
import type { Suggestion } from '../../src/discord/command.ts';
import type { Invocation } from '../../src/discord/incoming.ts';
import type { AnyGame } from '../../src/engine/game.ts';
import type { Context } from '../../src/referee/action.ts';
import type { LobbyPlan } from '../../src/referee/actions/lobby.ts';

/** One game's part of `/play`: its options, and how they become its settings. */
export interface GameOptions {
  readonly game: AnyGame;
  define(subcommand: SlashCommandSubcommandBuilder): SlashCommandSubcommandBuilder;
  read(call: Invocation, context: Context): Omit<LobbyPlan, 'kind'>;
  suggest?(typed: string): Suggestion[];
}

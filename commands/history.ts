import { type Command, slashCommand } from '../src/discord/command.ts';
import { decision } from '../src/referee/action.ts';
import { history } from '../src/referee/actions/history.ts';

export const historyCommand: Command = {
  definition: slashCommand('history', 'Read and export the finished games of this server'),
  run: (context, { request }) => decision(history(context, request)),
};

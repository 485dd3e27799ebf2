import { type Command, slashCommand } from '../src/discord/slash/command.ts';
import { history } from '../src/referee/records/history.ts';
import { decision } from '../src/referee/table/action.ts';

export const historyCommand: Command = {
  definition: slashCommand('history', 'Read and export the finished games of this server'),
  run: (context, { request }) => decision(history(context, request)),
};

import { type Command, slashCommand } from '../src/discord/command.ts';
import { history } from '../src/referee/actions/history.ts';

export const historyCommand: Command = {
  definition: slashCommand('history', 'Read and export the finished games of this server'),
  run: (referee, { request }) => history(referee, request),
};

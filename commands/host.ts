import type { SlashCommandStringOption, SlashCommandSubcommandBuilder } from '@discordjs/builders';
import { type Command, matching, type Suggestion, slashCommand } from '../src/discord/command.ts';
import type { Invocation } from '../src/discord/incoming.ts';
import type { Context } from '../src/referee/action.ts';
import { pause, resumeHere, transfer } from '../src/referee/actions/hosting.ts';
import { hostOrder } from '../src/referee/actions/orders.ts';
import { movableGames, moveHere } from '../src/referee/actions/relocate.ts';
import { askToUnseat } from '../src/referee/actions/seats.ts';
import { peekIn } from '../src/referee/lookup.ts';
import { Refusal } from '../src/referee/request.ts';

const LONGEST_EXTENSION_HOURS = 14 * 24;

type Subcommand = SlashCommandSubcommandBuilder;

function about(subcommand: Subcommand, name: string, description: string): Subcommand {
  return subcommand.setName(name).setDescription(description);
}

/** A name from the table, because a user option cannot pick someone who has left the server. */
function playerOption(option: SlashCommandStringOption): SlashCommandStringOption {
  return option
    .setName('player')
    .setDescription('Their name at the table')
    .setMaxLength(100)
    .setAutocomplete(true)
    .setRequired(true);
}

export const hostCommand: Command = {
  definition: slashCommand('host', 'Run the game, as its host or a moderator')
    .addSubcommand((sub) => about(sub, 'pause', 'Stop the clocks'))
    .addSubcommand((sub) => about(sub, 'resume', 'Carry on after a pause'))
    .addSubcommand((sub) => about(sub, 'unseat', 'Take a player out').addStringOption(playerOption))
    .addSubcommand((sub) =>
      about(sub, 'transfer', 'Make somebody else the host').addUserOption((option) =>
        option.setName('to').setDescription('The new host').setRequired(true),
      ),
    )
    .addSubcommand((sub) =>
      about(sub, 'move', 'Bring a game to this channel').addStringOption((option) =>
        option.setName('game').setDescription('Which, if you have several').setAutocomplete(true),
      ),
    )
    .addSubcommand((sub) =>
      about(sub, 'extend', 'The Village: put off this dawn, by one turn unless you say how long')
        .addIntegerOption((option) =>
          option
            .setName('hours')
            .setDescription('Hours to add')
            .setMinValue(1)
            .setMaxValue(LONGEST_EXTENSION_HOURS),
        )
        .addIntegerOption((option) =>
          option
            .setName('minutes')
            .setDescription('Minutes to add')
            .setMinValue(1)
            .setMaxValue(1440),
        ),
    )
    .addSubcommand((sub) => about(sub, 'end-turn', 'The Village: bring the dawn now'))
    .addSubcommand((sub) =>
      about(sub, 'retire', 'The Village: take an open seat out of play').addStringOption(
        playerOption,
      ),
    )
    .addSubcommand((sub) => about(sub, 'draw', 'The Village: end a deadlocked game in a draw'))
    .addSubcommand((sub) => about(sub, 'redeal', 'After Hours: deal this round again')),

  run(context, { request, subcommand, options }) {
    switch (subcommand) {
      case 'pause':
        return pause(context, request);
      case 'resume':
        return resumeHere(context, request);
      case 'unseat':
        return askToUnseat(context, request, options.string('player') ?? '');
      case 'transfer': {
        const heir = options.person('to');
        if (!heir || heir.isBot) throw new Refusal('The host has to be a person, not a bot.');
        return transfer(context, request, heir);
      }
      case 'move':
        return moveHere(context, request, options.string('game'));
      case 'extend': {
        const minutes = (options.integer('hours') ?? 0) * 60 + (options.integer('minutes') ?? 0);
        return hostOrder(context, request, {
          name: 'extend',
          minutes: minutes > 0 ? minutes : null,
        });
      }
      case 'retire':
        return hostOrder(context, request, {
          name: 'retire',
          seat: options.string('player') ?? '',
        });
      case 'end-turn':
      case 'draw':
      case 'redeal':
        return hostOrder(context, request, { name: subcommand });
      default:
        throw new Refusal('I do not know that part of `/host`.');
    }
  },

  suggest: (context, call) =>
    matching(
      call.subcommand === 'move' ? gamesToMove(context, call) : players(context, call),
      call.typed,
    ),
};

function gamesToMove(context: Context, { request, channelName }: Invocation): Suggestion[] {
  return movableGames(context, request).map(({ id, kind, channelId }) => {
    const title = context.games.find((game) => game.id === kind)?.title ?? kind;
    const name = channelName(channelId);
    const place =
      name === null ? 'a deleted or archived channel' : `#${[...name].slice(0, 35).join('')}`;
    return { name: `${title} in ${place}`, value: id };
  });
}

/** Open seats for `retire`, and the others for `unseat`. */
function players(context: Context, { request, subcommand }: Invocation): Suggestion[] {
  return (peekIn(context, request)?.details.players ?? [])
    .filter(({ left = false }) => left === (subcommand === 'retire'))
    .map(({ name }) => ({ name, value: name }));
}

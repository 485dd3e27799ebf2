import type { SlashCommandSubcommandBuilder } from '@discordjs/builders';
import type { Invocation } from '../src/discord/interactions/incoming.ts';
import { type Command, matching, slashCommand } from '../src/discord/slash/command.ts';
import { addFields, suggestFor } from '../src/discord/slash/fields.ts';
import { orderCommandsOf } from '../src/discord/slash/order-commands.ts';
import type { Field, SeatField, Suggestion } from '../src/engine/contract/fields.ts';
import type { AnyGame } from '../src/engine/contract/game.ts';
import { say } from '../src/engine/words/say.ts';
import { inGameHereOrOwn } from '../src/referee/cards/own-games.ts';
import { askToEnd } from '../src/referee/hosting/end.ts';
import { pause, resumeHere } from '../src/referee/hosting/pause.ts';
import { movableGames, moveHere } from '../src/referee/hosting/relocate.ts';
import { askToReschedule } from '../src/referee/hosting/reschedule.ts';
import { transfer } from '../src/referee/hosting/transfer.ts';
import { askToUnseat } from '../src/referee/hosting/unseat.ts';
import { STARTS } from '../src/referee/lobby/start-day.ts';
import type { Context, Decision } from '../src/referee/table/action.ts';
import { peekIn, serverZoneOf } from '../src/referee/table/lookup.ts';
import { Refusal } from '../src/referee/table/request.ts';
import { runOrder, suggestForOrder } from './orders.ts';
import { suggestStart } from './start-day.ts';

const PLAYER: SeatField = {
  type: 'seat',
  name: 'player',
  help: () => say('player-help'),
  suggests: 'held',
  required: true,
};

type Subcommand = SlashCommandSubcommandBuilder;

function about(subcommand: Subcommand, name: string, description: string): Subcommand {
  return subcommand.setName(name).setDescription(description);
}

export function hostCommand(games: readonly AnyGame[]): Command {
  const orders = orderCommandsOf(games, 'host');
  const definition = slashCommand('host', say('command-host'))
    .addSubcommand((sub) => about(sub, 'pause', say('command-host-pause')))
    .addSubcommand((sub) => about(sub, 'resume', say('command-host-resume')))
    .addSubcommand((sub) => about(sub, 'end', say('command-host-end')))
    .addSubcommand((sub) => addFields(about(sub, 'unseat', say('command-host-unseat')), [PLAYER]))
    .addSubcommand((sub) =>
      about(sub, 'transfer', say('command-host-transfer')).addUserOption((option) =>
        option.setName('to').setDescription(say('option-host-to')).setRequired(true),
      ),
    )
    .addSubcommand((sub) =>
      about(sub, 'move', say('command-host-move')).addStringOption((option) =>
        option.setName('game').setDescription(say('option-host-game')).setAutocomplete(true),
      ),
    );
  const scheduleFields = rescheduleFields(games);
  if (scheduleFields.length > 0) {
    definition.addSubcommand((sub) =>
      addFields(about(sub, 'reschedule', say('command-host-reschedule')), scheduleFields),
    );
  }
  for (const { name, description, fields } of orders) {
    definition.addSubcommand((sub) => addFields(about(sub, name, description), fields));
  }

  return {
    definition,
    run(context, call) {
      const order = orders.find(({ name }) => name === call.subcommand);
      return order ? runOrder(context, call, order) : runForAnyGame(context, call);
    },
    suggest(context, call) {
      const order = orders.find(({ name }) => name === call.subcommand);
      if (order) return suggestForOrder(context, call, order);
      if (call.subcommand === 'move') return matching(gamesToMove(context, call), call.typed);
      if (call.focused === STARTS.name) return suggestNewStart(context, call);
      return suggestFor(context, call, [PLAYER, ...scheduleFields]);
    },
  };
}

function rescheduleFields(games: readonly AnyGame[]): Field[] {
  const fields = games.flatMap(({ season }) => (season ? [...season.scheduleFields, STARTS] : []));
  return [...new Map(fields.map((field) => [field.name, field])).values()];
}

function suggestNewStart(context: Context, call: Invocation): Suggestion[] {
  const { request, options } = call;
  const table = peekIn(context, request);
  const season = table?.game.season;
  const read = season?.reschedule(table?.details.settings, options, serverZoneOf(context, request));
  return suggestStart(context, call, season, read);
}

function runForAnyGame(context: Context, { request, subcommand, options }: Invocation): Decision {
  if (subcommand === 'move') return moveHere(context, request, options.string('game'));
  if (subcommand === 'resume') return resumeHere(context, request);
  return inGameHereOrOwn(context, request, (gameId) => {
    switch (subcommand) {
      case 'reschedule':
        return askToReschedule(context, request, gameId, options);
      case 'pause':
        return pause(context, request, gameId);
      case 'end':
        return askToEnd(context, request, gameId);
      case 'unseat':
        return askToUnseat(context, request, gameId, options.string(PLAYER.name) ?? '');
      case 'transfer': {
        const heir = options.person('to');
        if (!heir || heir.isBot) throw new Refusal(say('host-is-a-bot'));
        return transfer(context, request, gameId, heir);
      }
      default:
        throw new Refusal(say('unknown-host-command'));
    }
  });
}

function gamesToMove(context: Context, { request, describeChannel }: Invocation): Suggestion[] {
  return movableGames(context, request).map(({ id, kind, channelId }) => {
    const title = context.games.find((game) => game.id === kind)?.title() ?? kind;
    return {
      name: say('game-in-channel', { title, channel: describeChannel(channelId) }),
      value: id,
    };
  });
}

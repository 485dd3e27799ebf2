import type { SlashCommandStringOption } from '@discordjs/builders';
import { choicesOf } from '../../src/discord/command.ts';
import type { Options } from '../../src/discord/incoming.ts';
import { suggestZones } from '../../src/engine/calendar/zone-suggestions.ts';
import { village } from '../../src/games/village/index.ts';
import type { Schedule } from '../../src/games/village/settings.ts';
import {
  type DawnTime,
  HOW_TO_GIVE_A_ZONE,
  readDawnTime,
} from '../../src/games/village/time-input.ts';
import { guildOf, Refusal } from '../../src/referee/request.ts';
import type { GameOptions } from './game-options.ts';

function oneOf(name: string, description: string, ...values: string[]) {
  return (option: SlashCommandStringOption): SlashCommandStringOption =>
    option
      .setName(name)
      .setDescription(description)
      .addChoices(choicesOf(...values));
}

export const villageOptions: GameOptions = {
  game: village,

  define: (subcommand) =>
    subcommand
      .setDescription('A slow game for 9 to 40, with one turn a day')
      .addStringOption(
        oneOf(
          'schedule',
          'When dawn comes; weekdays if left out',
          'weekdays',
          'daily',
          'minutes',
          'manual',
        ),
      )
      .addStringOption((option) =>
        option
          .setName('time')
          .setDescription('The time of dawn, such as 6pm; 18:00 if left out')
          .setMaxLength(40),
      )
      .addStringOption((option) =>
        option
          .setName('timezone')
          .setDescription('A city in your time zone; remembered for this server')
          .setMaxLength(100)
          .setAutocomplete(true),
      )
      .addIntegerOption((option) =>
        option
          .setName('minutes')
          .setDescription('The length of a turn, for a game in one evening')
          .setMinValue(1)
          .setMaxValue(1440),
      )
      .addStringOption(
        oneOf(
          'suspicion',
          'Who may Suspect. Pick everyone for a competitive group',
          'citizens',
          'everyone',
        ),
      )
      .addStringOption(oneOf('injuries', 'With lasting, a second injury kills', 'heal', 'lasting'))
      .addStringOption(oneOf('roles-on-death', 'Whether a death shows the role', 'hidden', 'shown'))
      .addIntegerOption((option) =>
        option
          .setName('werewolves')
          .setDescription(
            'How many, from a quarter to a third of the players; set for you if left out',
          )
          .setMinValue(1)
          .setMaxValue(40),
      ),

  read({ options, request }, context) {
    const dawn = readDawnTime(options.string('time') ?? '18:00', options.string('timezone'));
    if ('refusal' in dawn) throw new Refusal(dawn.refusal);
    const schedule = readSchedule(
      options,
      dawn.value,
      context.stored.guilds.get(guildOf(request))?.timeZone ?? null,
    );
    return {
      timeZone: dawn.value.zone,
      settings: {
        schedule,
        suspicion: options.string('suspicion') ?? undefined,
        injuries: options.string('injuries') ?? undefined,
        rolesOnDeath: options.string('roles-on-death') ?? undefined,
        werewolves: options.integer('werewolves'),
      },
    };
  },

  suggest: suggestZones,
};

/** An option that the schedule would ignore is refused, since it shows that another was meant. */
function readSchedule(options: Options, dawn: DawnTime, serverZone: string | null): Schedule {
  const minutes = options.integer('minutes');
  const time = options.string('time');
  const kind = options.string('schedule') ?? (minutes === null ? 'weekdays' : 'minutes');
  if (minutes !== null && kind !== 'minutes') {
    throw new Refusal('`minutes` goes with `schedule:minutes`. Leave one of them out.');
  }
  if (kind === 'weekdays' || kind === 'daily') {
    const zone = dawn.zone ?? serverZone;
    if (zone === null) {
      throw new Refusal(
        'I need your time zone, to know when dawn is. I will remember it for this server. ' +
          `${HOW_TO_GIVE_A_ZONE} To try the game out now, use \`schedule:manual\`.`,
      );
    }
    return { kind, zone, hour: dawn.hour, minute: dawn.minute };
  }
  if (time !== null) {
    throw new Refusal('`time` goes with `schedule:weekdays` or `daily`. Leave one of them out.');
  }
  if (kind === 'manual') return { kind };
  if (minutes === null) {
    throw new Refusal(
      'How long is a turn? For example: `/play village schedule:minutes minutes:5`.',
    );
  }
  return { kind: 'minutes', minutes };
}

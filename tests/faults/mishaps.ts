import { DAY, HOUR, MINUTE, SECOND } from '../../src/engine/time/time.ts';

const UNKNOWN_CHANNEL = 10003;
const MISSING_ACCESS = 50001;

/** The faults that come by themselves. Each returns false if it cannot happen just now. */
const MISHAPS = {
  'crash while idle': ({ machine }) => machine.process !== null && machine.crash(),

  'dropped gateway': ({ machine, random }) =>
    machine.isConnected && machine.dropGateway(random.below(40 * SECOND)),

  'full disk': ({ machine, time, random }) => {
    machine.diskFullUntil = time.now + random.below(random.chance(0.1) ? 5 * MINUTE : 15 * SECOND);
  },

  'Discord down': (world) => {
    world.discordDownUntil = world.time.now + world.random.below(20 * SECOND);
  },

  'clock jumps ahead': ({ machine, random }) => {
    machine.skew += random.below(random.pick([20 * SECOND, HOUR, 2 * DAY]));
  },

  'clock jumps back': ({ machine, random }) => {
    machine.skew -= random.below(random.pick([20 * SECOND, 20 * MINUTE, 2 * DAY]));
  },

  'clock slips and is put right': ({ machine, time, random }) => {
    const slip = random.pick([365 * DAY, 8 * DAY, -HOUR, -365 * DAY]);
    machine.skew += slip;
    time.after(random.below(60 * SECOND), () => {
      machine.skew -= slip;
    });
  },

  'restored backup': ({ restores, random }) => random.chance(0.3) && restores.begin(),

  'closed DMs': ({ discord, random }, { players }) => {
    discord.closedDms.add(random.pick(players).id);
  },

  'deleted board': ({ discord }, { board }) =>
    board !== undefined && discord.messages.delete(board.id),

  'deleted channel': ({ discord, machine, time, deletedAt }, party) => {
    if (party.deletedAt !== null) return false;
    deletedAt.set(party.channelId, time.now);
    discord.brokenChannels.set(party.channelId, UNKNOWN_CHANNEL);
    for (const { id, channelId } of party.arrivals) {
      if (channelId === party.channelId) discord.messages.delete(id);
    }
    return machine.hearOfDeleted(party.channelId);
  },

  'lost permission': ({ discord, botLacks }, { channelId }) => {
    if (discord.brokenChannels.has(channelId)) return false;
    discord.brokenChannels.set(channelId, MISSING_ACCESS);
    return botLacks.set(channelId, ['View Channel']);
  },

  'archived thread': ({ discord }, { inThread, channelId }) =>
    inThread && discord.archivedThreads.add(channelId),
};

/** Those that hit one table come up more often than those that stop them all. */
const LOCAL = [
  'closed DMs',
  'deleted board',
  'deleted channel',
  'lost permission',
  'archived thread',
];
const KINDS = [...Object.keys(MISHAPS), ...LOCAL, ...LOCAL];

export function causeMishap(world, parties, kinds = KINDS) {
  const playing = parties.filter(({ gameId, record }) => gameId && !record);
  if (playing.length === 0) return;
  const kind = world.random.pick(kinds);
  if (MISHAPS[kind](world, world.random.pick(playing)) !== false) world.count(kind);
}

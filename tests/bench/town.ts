import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StandIn } from '../../src/demo/stand-in/stand-in.ts';
import { HOUR } from '../../src/engine/time/time.ts';
import { Room } from '../support/room.ts';
import { Guest } from '../support/room-guest.ts';
import { gather } from '../support/tables.ts';
import { copyGame, playTurns } from './villages.ts';

const PLAYERS = 25;
const CHANNELS_PER_SERVER = 50;

/** A stand-in for Discord, and a database with a running Village in each of its channels. */
export class Town {
  folder = mkdtempSync(join(process.env.BENCH_DIR ?? tmpdir(), 'nightjar-bench-'));
  channels = [];
  #seeded = join(this.folder, 'seeded.db');

  /** `arrange` gets the room, the first game's players and its host, before that game is copied. */
  static async found({
    villages,
    turn = 1,
    election = false,
    logRequests = false,
    nearDawn = false,
    syncTime = 0,
    arrange,
  }) {
    const town = new Town();
    town.syncTime = syncTime;
    town.discord = await StandIn.start({
      logRequests,
      keepEphemeral: false,
      latency: false,
      rateLimits: false,
    });
    await town.#settle({ villages, turn, election, nearDawn, arrange });
    return town;
  }

  /** Every run starts from the same games. */
  freshDatabase() {
    const folder = join(this.folder, 'run');
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    const path = join(folder, 'nightjar.db');
    copyFileSync(this.#seeded, path);
    // Otherwise the bot's first commits would wait for this copy to reach the disk.
    execFileSync('sync');
    return path;
  }

  addChannel() {
    const { world } = this.discord;
    if (this.channels.length % CHANNELS_PER_SERVER === 0) {
      this.guild = world.addGuild('Server');
      for (const user of this.users) world.addMember(this.guild, user);
    }
    const channel = world.addChannel(this.guild, `channel-${this.channels.length}`);
    this.channels.push(channel);
    return channel;
  }

  async close() {
    await this.discord.close();
    rmSync(this.folder, { recursive: true, force: true });
  }

  async #settle({ villages, turn, election, nearDawn, arrange }) {
    const { world } = this.discord;
    this.users = Array.from({ length: PLAYERS }, (_, seat) =>
      world.addUser(`Villager ${seat + 1}`),
    );
    const first = this.addChannel();
    const room = new Room({ databasePath: this.#seeded, now: Date.now() });
    const { sqlite, people } = room.store;
    sqlite.pragma('synchronous = OFF');

    const seat = ({ id, name }) => new Guest(room, { id, name, username: name }, false, first.id);
    const players = this.users.map(seat);
    const host = seat({ id: room.nextId(), name: 'Host' });
    for (const guest of [host, ...players]) guest.guildId = first.guild.id;
    await gather(host, 'village', players, {
      schedule: 'daily',
      timezone: 'UTC',
    });
    await host.press('Start');
    await playTurns(room, host, players, turn - 1, election);
    await arrange?.(room, players, host);

    const { id } = room.table(first.id);
    room.store.transaction(() => {
      while (this.channels.length < villages) copyGame(room.store, id, this.addChannel());
      for (const user of this.users) people.update(user.id, { dmChannelId: world.dmWith(user).id });
      // A game that is due within two hours has to be told of a restart.
      if (nearDawn) sqlite.prepare('update games set wake_at = ?').run(Date.now() + HOUR);
      // The room's messages and heartbeat mean nothing to the process that opens this database.
      sqlite.exec('delete from boards; delete from marks');
    });
    sqlite.close();
  }
}

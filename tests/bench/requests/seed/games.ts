import { createHash } from 'node:crypto';
import { DAY, HOUR } from '../../../../src/engine/time/time.ts';
import { KEEP_ENDED } from '../../../../src/referee/table/table.ts';
import { LONGEST_UNUSED } from '../../../../src/referee/upkeep/suspend.ts';
import { Guest } from '../../../support/room-guest.ts';
import { gather } from '../../../support/tables.ts';
import { AFTER_HOURS_SETTINGS, holdVote, playMissionVote, prepareRound } from '../live-games.ts';
import { copyGames } from './copies.ts';
import { playUntilTurn } from './long-village.ts';
import { fillMail } from './mail.ts';

const SHORT_VILLAGE = { players: 9, turn: 3, whispers: 1, length: 150 };
/** The finished games are copies of these, in turn. */
const PLAYED = [...Array(17).fill('mission-vote'), 'after-hours', 'after-hours', 'village'];
/** One game in so many is played without the regular. */
const REGULAR_MISSES = 7;
/** The share of the finished games that ended this week, and so have yet to expire. */
const RECENT = 0.1;

/** The long Village dawns first, with no other game's deadline near. */
const dawnAt = (time) => ({ schedule: 'daily', timezone: 'UTC', time });
const EARLY = dawnAt('4am');
const LATE = dawnAt('11am');

/** Plays a few games in a room, and copies them until its server has the wanted size. */
export class Games {
  #copies = 0;

  constructor(room, layout, size) {
    Object.assign(this, { room, layout, size });
  }

  /** Resolves with the plans of the copies. */
  async playFinished() {
    const { room, layout, size } = this;
    const { archive } = layout.channels;
    const [regular, ...others] = layout.members;
    const played = [];
    for (const [index, kind] of PLAYED.entries()) {
      const company = others.slice(index * 4);
      const users = index % REGULAR_MISSES === 0 ? company : [regular, ...company];
      played.push(await this.#playOut(kind, archive, users));
    }
    const count = size.finished - played.length;
    const interval = KEEP_ENDED / (count * RECENT);
    return Array.from({ length: count }, (_, index) => {
      const statusAt = Math.round(room.now - (count - index) * interval);
      const expiresAt = statusAt + KEEP_ENDED + DAY;
      const wakeAt = index >= count * (1 - RECENT) ? expiresAt : null;
      return this.#plan(played[index % played.length], archive, { statusAt, wakeAt });
    });
  }

  /** The same for the open games: mostly Villages, since live games are soon over. */
  async playOpen() {
    const { room, layout } = this;
    const [first, second, third, ...rest] = layout.crowd;
    const users = layout.members.slice(-SHORT_VILLAGE.players);
    const village = await this.#playVillage(first, users, SHORT_VILLAGE, LATE);
    fillMail(room.store, village, SHORT_VILLAGE);
    const { id: live } = await this.#start('mission-vote', second, users.slice(0, 5));
    await this.#gather('village', third, users, LATE);
    // By then a live game has had its nudge, and seldom asks after its host.
    await room.pass(3 * HOUR);
    const sources = [live, room.table(third.id).id, ...Array(8).fill(village.id)];
    return [
      ...rest.map((channel, index) => this.#plan(sources[index % sources.length], channel)),
      this.#plan(village.id, layout.channels.unused),
    ];
  }

  /** With three copies, since there are four ways to end it. Theirs are the diaries alone. */
  async addLongVillage() {
    const { room, layout, size } = this;
    const { village, drawn, revealed, won } = layout.channels;
    const table = await this.#playVillage(village, layout.members, size, EARLY);
    const spares = [drawn, revealed, won].map((channel) => this.#plan(table.id, channel));
    room.store.transaction(() => {
      copyGames(room.store.sqlite, spares);
      for (const { id } of spares) fillMail(room.store, { ...table, id }, { ...size, whispers: 0 });
      fillMail(room.store, table, size);
    });
  }

  /** The bot will warn of its closing as soon as it starts. */
  neglect(channel) {
    const { now, store } = this.room;
    const { id, details } = store.games.get(store.games.openIn(channel.id));
    const neglected = JSON.parse(details);
    neglected.upkeep.usedAt = now - LONGEST_UNUSED;
    store.games.update(id, { details: JSON.stringify(neglected), wakeAt: now });
  }

  #plan(source, channel, { statusAt, wakeAt } = this.room.store.games.get(source)) {
    const id = createHash('sha256')
      .update(String(this.#copies++))
      .digest('hex')
      .slice(0, 12);
    return { source, id, channelId: channel.id, statusAt, wakeAt };
  }

  async #gather(kind, channel, users, settings) {
    const { guild, moderator } = this.layout;
    const [host, ...players] = [moderator, ...users].map(({ id, name }) => {
      const guest = new Guest(this.room, { id, name, username: name }, id === moderator.id);
      return Object.assign(guest, { guildId: guild.id, channelId: channel.id });
    });
    await gather(host, kind, players, settings);
    return { host, players };
  }

  async #start(kind, channel, users, settings) {
    const { host, players } = await this.#gather(kind, channel, users, settings);
    await host.press('Start');
    return { id: this.room.table(channel.id).id, host, players };
  }

  async #playVillage(channel, users, { players: count, turn }, settings) {
    const { host, players } = await this.#start(
      'village',
      channel,
      users.slice(0, count),
      settings,
    );
    await playUntilTurn(this.room, host, players, turn);
    return { ...this.room.table(channel.id), host };
  }

  async #playOut(kind, channel, users) {
    const { room } = this;
    if (kind === 'village') {
      const table = await this.#playVillage(channel, users, SHORT_VILLAGE, LATE);
      fillMail(room.store, table, SHORT_VILLAGE);
      if (room.table(channel.id)) await table.host.confirmed('/host end');
      return table.id;
    }
    const settings = kind === 'after-hours' ? AFTER_HOURS_SETTINGS : {};
    const { id, host, players } = await this.#start(kind, channel, users.slice(0, 5), settings);
    const table = {
      players,
      board: () => room.board(channel.id),
      time: (_, act) => act(),
      pass: (duration) => room.pass(duration),
    };
    if (kind === 'mission-vote') {
      await playMissionVote(table);
    } else {
      await holdVote(table, await prepareRound(table));
      await host.confirmed('/host end');
    }
    return id;
  }
}

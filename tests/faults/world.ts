import { Random } from '../../src/engine/random.ts';
import { SECOND } from '../../src/engine/time/time.ts';
import { games } from '../../src/games/index.ts';
import { TableCache } from '../../src/referee/service/table-cache.ts';
import { openStore } from '../../src/store/open.ts';
import { errors, FakeDiscord } from '../support/fake-discord.ts';
import { RoomPermissions } from '../support/room-permissions.ts';
import { Machine } from './machine.ts';
import { Restores } from './restores.ts';
import { Timeline } from './timeline.ts';

/** Marks every receipt, so that people can tell one from a refusal whatever its wording. */
export const RECEIPT = '[receipt]';
const TIME_TO_ANSWER = 3 * SECOND;

/** The chance of each fault, wherever it can strike. */
const CHANCES = {
  'crash before a commit': 0.0004,
  'crash after a commit': 0.001,
  'crash after a send': 0.002,
  'crash in the middle of a batch': 0.001,
  'disk fills in the middle of a batch': 0.004,
  'failed write': 0.003,
  '429': 0.02,
  '5xx before the effect': 0.015,
  '5xx after the effect': 0.015,
  'time-out before the effect': 0.005,
  'time-out after the effect': 0.005,
  'count of logins fails': 0.3,
  'count of logins hangs': 0.3,
  'picture fails': 0.1,
  'picture hangs': 0.05,
  'repeated interaction': 0.04,
  'late interaction': 0.02,
  'stale control': 0.03,
};

const markedGames = games.map((game) => {
  const receipt = (...about) => `${RECEIPT} ${game.wording.receipt(...about)}`;
  return { ...game, wording: { ...game.wording, receipt } };
});

/** Everything around the bot in one seeded run: Discord, the machine, the clock and the luck. */
export class World {
  time = new Timeline();
  discord = new FakeDiscord(() => this.time.now);
  machine = new Machine(this);
  restores = new Restores(this);
  games = markedGames;
  /** A connection of the observer's own, which no fault touches. */
  store = openStore(':memory:');
  sqlite = this.store.sqlite;
  permissions = new RoomPermissions(this.discord);
  threads = new Set();
  botLacks = new Map();
  /** By channel id, public or DM: the party that is there. */
  partyIn = new Map();
  /** By channel id. */
  deletedAt = new Map();
  /** By token: when the interaction was made. */
  madeAt = new Map();

  isStormy = false;
  discordDownUntil = 0;
  lastRequestAt = 0;
  faults = {};
  failure = null;
  #lastId = 0;

  constructor(seed, plant) {
    this.random = new Random(seed, 'faults');
    this.plant = plant;
    // Announcements leave the store once sent, so each is copied within its own transaction:
    // `owed` since the last restore, and `queued` in the history that has survived.
    this.sqlite.exec(`
      create temp table owed (game_id text, screen text);
      create temp table queued (game_id text, screen text);
      create temp trigger owe after insert on announcements begin
        insert into owed values (new.game_id, new.screen);
        insert into queued values (new.game_id, new.screen);
      end;
      create temp trigger merge after update on announcements begin
        update owed set screen = new.screen
          where rowid = (select max(rowid) from owed where game_id = new.game_id);
        update queued set screen = new.screen
          where rowid = (select max(rowid) from queued where game_id = new.game_id);
      end;
      create temp table restores as select 0 as count;
      create temp table journal_context
        (id integer primary key, seed text, restores integer, is_dealt integer);
      create temp trigger note_context after insert on journal begin
        insert or replace into journal_context
          select new.id, seed, count, dealt_in is not null
          from games, restores where games.id = new.game_id;
      end`);
  }

  /** Whether this fault happens here. */
  strikes(kind) {
    if (!this.isStormy || !this.random.chance(CHANCES[kind])) return false;
    this.count(kind);
    return true;
  }

  count(kind) {
    this.faults[kind] = (this.faults[kind] ?? 0) + 1;
  }

  /** It cannot throw, because the bot would catch that. */
  fail(complaint) {
    this.failure ??= complaint;
  }

  nextId() {
    return String(1_000_000 + ++this.#lastId);
  }

  randomHex(bytes) {
    return Buffer.from(Array.from({ length: bytes }, () => this.random.below(256))).toString('hex');
  }

  /** The game as it is on the disk. */
  stored(gameId) {
    return new TableCache(this.store, this.games).load(gameId);
  }

  async reachDiscord(request, options) {
    const [, resource, id, token, messageId] = request.route.split('/');
    if (resource === 'interactions' && this.time.now - this.madeAt.get(token) > TIME_TO_ANSWER) {
      throw errors.api(10062, 404, request);
    }
    try {
      return await this.discord[request.method](request.route, options);
    } catch (error) {
      this.partyIn.get(id)?.refused.add(messageId ?? request.body.nonce);
      throw error;
    } finally {
      this.discord.requests.length = 0;
      for (const seen of this.discord.sent.splice(0)) this.partyIn.get(seen.channelId)?.see(seen);
      for (const breach of this.discord.violations) this.fail(`Discord would refuse: ${breach}`);
    }
  }
}

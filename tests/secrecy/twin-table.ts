import { ALL_LANGUAGES } from '../../src/engine/words/languages.ts';
import { say, speaking } from '../../src/engine/words/say.ts';
import { games as realGames } from '../../src/games/index.ts';
import { CHANNEL, Room } from '../support/room.ts';
import { changesSoFar } from '../support/stored.ts';
import { probesFor } from './probes.ts';

export const THE_CHANNEL = 'the channel';
export const lockScreenOf = (name) => `the lock screen of ${name}`;
const ELSEWHERE = '699';
const LINKED_MESSAGE = /(?<=\/channels\/\d+\/\d+\/)m\d+/g;
/** It goes to those whose move is not in. That is no secret of their role. */
const REMINDERS = ALL_LANGUAGES.flatMap((reader) =>
  ALL_LANGUAGES.flatMap((table) =>
    realGames.map(({ title }) =>
      speaking({ reader, table }, () =>
        say('dm-reminder', { title: title(), channel: `#${CHANNEL}` }),
      )
        .replaceAll('**', '')
        .replace(/\s/g, ' '),
    ),
  ),
);

/**
 * One of the two worlds of a twin run. The first player hosts and the second is a moderator.
 * `Mod` moderates without a seat, and `Visitor` only reads along. `Outsider` moderates the whole
 * server, but is kept out of this channel, and so tries everything from another.
 */
export class TwinTable {
  /** Everyone by name, also as `table.people.Ana`. */
  people = {};
  #probed = new Map();
  #wordsCountUntil = Number.POSITIVE_INFINITY;

  /** `leak` may hold `game`, which alters the game, and `room`, which tampers with the bot. */
  constructor(kit, world, leak = {}) {
    const real = realGames.find(({ id }) => id === kit.gameId);
    const cast = { ...real, setUp: (setup, moment) => kit.begin(world, setup, moment) };
    const game = leak.game?.(cast) ?? cast;
    this.kit = kit;
    this.room = new Room({ games: realGames.map((one) => (one === real ? game : one)) });
    leak.room?.(this.room);
  }

  /** Seats the kit's names in order. The last `practice` seats go to practice players. */
  async start({ options = {}, practice = 0, languages = [] }) {
    const { names, gameId } = this.kit;
    const seated = names.slice(0, names.length - practice);
    for (const name of [...seated, 'Mod', 'Visitor']) {
      const moderator = name === 'Mod' || name === names[1];
      this.people[name] = this.room.person(name, { moderator });
      this.#probed.set(name, []);
    }
    this.people.Outsider = this.room.person('Outsider', { moderator: true }).in(ELSEWHERE);
    this.room.permissions.deny(CHANNEL, this.people.Outsider, 'ViewChannel');
    this.#probed.set('Outsider', []);
    this.players = seated.map((name) => this.people[name]);
    for (const [index, set] of languages.entries())
      await this.players[index]?.command('/me language', { set });
    const [host] = this.players;
    await host.command(`/play ${gameId}`, { ...this.kit.options, ...options });
    for (const player of this.players) await player.press('Join');
    for (let added = 0; added < practice; added++) await host.press('Add practice player');
    await host.press('Start');
    this.gameId = this.room.table().id;
  }

  /** Everyone tries every command, and forges every verb at nobody and at each of `targets`. */
  async probe(targets = this.kit.names) {
    const { game, state } = this.room.tables.get(this.gameId);
    const aim = {
      gameId: this.gameId,
      step: state === undefined ? 0 : game.step(state),
      verbs: this.kit.verbs,
      seats: targets.map((name) => this.kit.names.indexOf(name)),
    };
    for (const [name, guest] of Object.entries(this.people)) {
      for (const probe of probesFor(aim)) {
        const answers = await this.#withoutTrace(() => probe(guest));
        this.#probed.get(name).push(...answers.map((seen) => asSeen(seen, 'probe')));
      }
    }
  }

  /** For results that may rightly differ: from here on, only the time of a message is compared. */
  ignoreWording() {
    this.#wordsCountUntil = this.room.discord.sent.length;
  }

  /** By observer: all that reached them, in order. Whoever sees a lock screen is an observer too. */
  transcripts({ mayRing = [] } = {}) {
    const transcripts = { [THE_CHANNEL]: this.#transcript(undefined) };
    for (const [name, { id, notifications }] of Object.entries(this.people)) {
      transcripts[name] = [...this.#transcript(id), ...this.#probed.get(name)];
      if (!mayRing.includes(name))
        transcripts[lockScreenOf(name)] = notifications.filter(
          (preview) => !REMINDERS.includes(preview.replace(/\s/g, ' ')),
        );
    }
    return transcripts;
  }

  /** Discord makes ids from the time, whereas the room counts, so each reader numbers their own. */
  #transcript(userId) {
    const numbers = new Map();
    return this.room.discord.sent.flatMap((seen, index) => {
      const isPublic = seen.onlyFor === undefined && userId !== this.people.Outsider.id;
      if (!isPublic && seen.onlyFor !== userId) return [];
      if (!numbers.has(seen.id)) numbers.set(seen.id, numbers.size);
      const hasWords = index < this.#wordsCountUntil;
      const shown = asSeen(
        hasWords ? seen : { ...seen, body: {}, files: [] },
        numbers.get(seen.id),
      );
      return shown.replace(LINKED_MESSAGE, (id) => `message-${numbers.get(id)}`);
    });
  }

  /** A forged press may be a legal move. Rolling it back lets the story go on as written. */
  async #withoutTrace(probe) {
    const { store, discord } = this.room;
    const sentBefore = discord.sent.length;
    const changesBefore = changesSoFar(this.room);
    store.sqlite.exec('SAVEPOINT probe');
    await probe();
    store.sqlite.exec('ROLLBACK TO probe; RELEASE probe');
    if (changesSoFar(this.room) > changesBefore) await this.room.dropCachedTables();
    const answers = discord.sent.splice(sentBefore);
    if (answers.length === 0) throw new Error('A probe went unanswered');
    for (const { id } of answers) discord.messages.delete(id);
    return answers;
  }
}

/** A question's id is that of the asker's own interaction. Nonces have a test of their own. */
function asSeen(
  { kind, channelId, at, notification, body: { nonce: _nonce, ...body }, files = [] },
  number,
) {
  const place = channelId === CHANNEL ? 'channel' : 'dm';
  const contents = files.map(({ name, data }) => [name, Buffer.from(data).toString()]);
  const seen = JSON.stringify({ kind, place, number, at, notification, body, contents });
  return seen.replace(/:confirm:\d+/g, ':confirm:own');
}

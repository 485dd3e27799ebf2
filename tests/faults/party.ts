import { SECOND } from '../../src/engine/time/time.ts';
import { anyWording } from '../support/any-wording.ts';
import { dmChannelOf } from '../support/fake-discord.ts';
import { isBoard } from '../support/room.ts';
import { Guest } from '../support/room-guest.ts';

const RESTORED = anyWording('from-before-restore');
const LACKS_PERMISSION = anyWording('bot-lacks');

export const stepIn = (customId) => Number(customId.split(':')[1]);

const opensLobby = ({ command, customId = '' }) =>
  command === 'play' || /:(open|zone):/.test(customId);

/** `More` has a move too. */
const isCard = ({ controls, buttons }) =>
  controls?.some(({ custom_id }) => custom_id?.includes(':pick:')) &&
  !buttons.includes('Back to my card');

/** The people of one game, with all that they have seen and done. The host holds no seat. */
export class Party {
  gameId;
  /** Every public message as it first arrived. */
  arrivals = [];
  /** Every move that somebody tried, by interaction id. */
  attempts = new Map();
  /** Every text that somebody submitted, by interaction id. */
  texts = new Map();
  /** Every press of a button by its label, by interaction id. */
  presses = new Map();
  /** The ids of those whose words a moderator was told are removed. */
  silenced = new Set();
  /** The message ids and nonces of the requests that Discord refused. */
  refused = new Set();
  /** The host has a DM about a blocked channel, and has not dealt with it yet. */
  isHostTold = false;
  /** The figures of each stretch between restores. */
  announcementsChecked = [];
  /** As it was in the lobby, before any `/host reschedule`. */
  schedule;
  /** What the journal held when the game ended. */
  record;
  /** The game was over before a restore, which must not bring it back. */
  hadEnded = false;
  /** Where a restore closed a lobby whose game had ended. These people have gone on to a new game. */
  #abandoned = new Set();

  constructor(world, { people, hasDrifter, ...plan }) {
    Object.assign(this, { world, ...plan });
    this.channelId = this.newChannel();
    this.hosts = ['Host', 'Other host'].map((name) => this.#invite(name));
    this.onlooker = this.#invite('Onlooker');
    this.moderator = Object.assign(this.#invite('Moderator'), { moderator: true });
    this.players = Array.from({ length: people }, (_, index) => this.#invite(`Player ${index}`));
    /** They sit every turn out, until they can hand their seat over. */
    this.drifter = hasDrifter ? this.players[0] : undefined;
  }

  /** Two people without a seat hand the job to and fro. */
  get host() {
    const hostId = this.gameId && this.world.store.games.get(this.gameId)?.hostId;
    return this.hosts.find(({ id }) => id === hostId) ?? this.hosts[0];
  }

  newChannel() {
    const channelId = this.world.nextId();
    this.world.partyIn.set(channelId, this);
    if (this.inThread) this.world.threads.add(channelId);
    return channelId;
  }

  /** When their channel was deleted, or null. */
  get deletedAt() {
    return this.world.deletedAt.get(this.channelId) ?? null;
  }

  /** The database has been restored, which undid these interactions. */
  rewind(undone) {
    for (const id of undone) {
      for (const tried of [this.attempts.get(id), this.texts.get(id), this.presses.get(id)]) {
        if (tried) tried.isUndone = true;
      }
    }
    const row = this.gameId && this.world.store.games.get(this.gameId);
    if (row?.status !== 'finished') this.record = undefined;
    // A game that is dealt again is another game.
    if (!row || row.status === 'lobby') this.silenced.clear();
    if (row && !(row.status === 'lobby' && this.hadEnded)) return;
    if (row) this.#abandoned.add(row.channelId);
    this.hadEnded = false;
    this.gameId = undefined;
    this.channelId = this.newChannel();
  }

  see(seen) {
    seen.restores = this.world.restores.count;
    if (seen.onlyFor === undefined) {
      if (seen.kind === 'send' && !this.#abandoned.has(seen.channelId)) this.arrivals.push(seen);
    } else if (this.hosts.some(({ id }) => id === seen.onlyFor)) {
      if (seen.kind === 'send' && !seen.buttons.includes('Object')) this.isHostTold = true;
    } else if (isCard(seen)) {
      [...this.players, this.onlooker].find(({ id }) => id === seen.onlyFor).card = seen;
    }
  }

  /** The messages that stand with a board's controls, in any channel, oldest first. */
  get boards() {
    const { messages } = this.world.discord;
    return this.arrivals.flatMap(({ id }) => messages.get(id) ?? []).filter(isBoard);
  }

  get board() {
    const { messages } = this.world.discord;
    const newest = this.arrivals.findLast(isBoard);
    const standing = newest?.channelId === this.channelId && messages.get(newest.id);
    return standing && isBoard(standing) ? standing : undefined;
  }

  /** The board, or now and then any older message with controls. */
  boardInSight() {
    if (!this.world.strikes('stale control')) return this.board;
    const withControls = this.arrivals.filter(({ controls }) => controls.length > 0);
    return withControls.length > 0 ? this.world.random.pick(withControls) : undefined;
  }

  restorePermission(channelId = this.channelId) {
    const { discord, botLacks, deletedAt } = this.world;
    if (!deletedAt.has(channelId)) discord.brokenChannels.delete(channelId);
    botLacks.delete(channelId);
  }

  command(person, line, options, channelId = this.channelId) {
    return this.#deliver(person, person.in(channelId).invocation(line, options));
  }

  /** Resolves with the answer, if one comes. `attempt` says which move the press is meant as. */
  press(person, on, customId, values = [], attempt = undefined) {
    const press = person.pressing(on, customId, values);
    return this.#deliver(person, press, on, attempt);
  }

  submit(person, on, customId, values, text) {
    return this.#deliver(person, { ...person.pressing(on, customId, values), text }, on);
  }

  /** Does nothing if there is no such button to press. `about` is noted with the press. */
  async pressButton(person, on, label, { attempt, ...about } = {}) {
    const button = on?.controls?.find((control) => control.label === label && !control.disabled);
    if (!button) return undefined;
    const press = person.pressing(on, button.custom_id);
    this.presses.set(press.request.id, { person, label, answers: [], ...about });
    return this.#deliver(person, press, on, attempt);
  }

  #invite(name) {
    const id = this.world.nextId();
    this.world.partyIn.set(dmChannelOf(id), this);
    return new Guest(this.world, { id, name, username: 'someone' }, false);
  }

  async #deliver(person, incoming, message, attempt) {
    const { time, discord, random, madeAt } = this.world;
    const { id, channelId } = incoming.request;
    if (this.world.deletedAt.has(channelId)) return undefined;
    // Nobody can act in an archived thread without reopening it.
    discord.archivedThreads.delete(channelId);
    madeAt.set(incoming.token, time.now);
    const answers = discord.expect(incoming.token, { userId: person.id, channelId, message });
    if (attempt) this.attempts.set(id, { ...attempt, answers, restores: message.restores });
    if (this.presses.has(id)) this.presses.get(id).answers = answers;
    if (incoming.text && incoming.customId.includes(':send:'))
      this.texts.set(id, { text: incoming.text, answers });

    // A late `/play` could open a second game after the first has ended.
    if (!opensLobby(incoming) && this.world.strikes('late interaction')) {
      time.after(random.below(90 * SECOND), () => this.#handOver(incoming));
      return undefined;
    }
    await this.#handOver(incoming);
    const [answer] = answers;
    if (RESTORED.test(answer?.text)) person.card = undefined;
    if (LACKS_PERMISSION.test(answer?.text)) this.restorePermission(channelId);
    // The bot remembers the interactions that it saved, so those are the ones that it can know again.
    if (this.world.store.journal.has(id) && this.world.strikes('repeated interaction')) {
      time.after(3 * SECOND + random.below(30 * SECOND), () => {
        // A `/play` that a restore has undone would open a second lobby, where these people no longer are.
        if (opensLobby(incoming) && !this.world.store.journal.has(id)) return undefined;
        return this.#handOver(incoming);
      });
    }
    return answer;
  }

  async #handOver(incoming) {
    const { machine, time } = this.world;
    if (!machine.isConnected) return;
    await Promise.race([machine.process.router.handle(incoming), time.sleep(3 * SECOND)]);
  }
}

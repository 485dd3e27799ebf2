import assert from 'node:assert/strict';
import { HOUR, MINUTE, SECOND } from '../../src/engine/time/time.ts';
import { forChannel } from '../../src/referee/table/languages.ts';
import { CacheOracle } from './cache-oracle.ts';
import { checkAnnouncements, checkBoard } from './channel-oracles.ts';
import { checkPresses, countDeeds } from './deeds.ts';
import { addUp, addUpRows } from './figures.ts';
import { direct, fillLobby, mend, openLobby } from './host.ts';
import { checkDawns, checkDeadline, checkMoves, replay } from './journal-oracles.ts';
import { causeMishap } from './mishaps.ts';
import { checkRemovals, moderate } from './moderator.ts';
import { checkMotions } from './motions.ts';
import { checkOnlookers, lookOn } from './onlooker.ts';
import { Party } from './party.ts';
import { play } from './players.ts';
import { planTables, USUAL_TABLES } from './seating.ts';
import { chat, checkMessages } from './talk.ts';
import { World } from './world.ts';

const STORM = 5 * MINUTE;
const LONGEST_PAUSE = 12 * SECOND;
/**
 * A full-size game outlasts the small ones, and its late turns and its end need faults too. So more
 * storms follow, with their mishaps further apart, since these now fall on few tables.
 */
const LATE = { timesTheStorms: 3, longestPause: MINUTE };
/** Longer than the longest back-off and a whole game together. */
const LONGEST_RECOVERY = 2 * HOUR;

/** Many games on one bot: storms of faults with a lull after each, then calm until all have ended. */
class Simulation {
  tally = {};
  /** By size of table: its games and their receipts. */
  sizes = {};
  #isResting = false;
  #isOver = false;

  constructor(seed, { tables = USUAL_TABLES, fullSize = [], storms = 3, mishaps, plant }) {
    this.mishaps = mishaps;
    this.storms = storms;
    this.world = new World(seed, plant);
    this.cacheOracle = new CacheOracle(this.world);
    this.parties = planTables(tables, fullSize, this.world.random).map(
      (plan) => new Party(this.world, plan),
    );
  }

  async run() {
    const { world, parties } = this;
    world.machine.boot();
    for (const party of parties) this.#live(party).catch((error) => world.fail(error.stack));
    for (let storm = 0; storm < this.storms; storm++) await this.#stormAndLull(LONGEST_PAUSE);
    for (let storm = 0; storm < this.storms * LATE.timesTheStorms; storm++) {
      if (parties.some(({ isFullSize, record }) => isFullSize && !record))
        await this.#stormAndLull(LATE.longestPause);
    }
    await this.#until('A game is stuck', () => parties.filter(({ record }) => !record));
    await this.#lull();
    this.#isOver = true;
    await this.#until('Retries without end', () => {
      const isQuiet = world.time.now > world.lastRequestAt + MINUTE;
      return isQuiet && world.sqlite.prepare('select 1 from dms').get() === undefined
        ? []
        : parties;
    });
    for (const party of parties) this.#audit(party);
  }

  async #live(party) {
    const { world } = this;
    while (!this.#isOver) {
      await world.time.sleep(SECOND + world.random.below(party.record ? MINUTE : 3 * SECOND));
      if (!world.machine.isConnected) continue;
      party.gameId ??= world.store.games.openIn(party.channelId);
      if (!party.gameId) {
        await openLobby(party);
        continue;
      }
      const table = world.machine.process.tables.get(party.gameId);
      this.cacheOracle.check(table);
      this.#add({ 'deadlines checked': checkDeadline(world, table) });
      assert.ok(!party.hadEnded || table.status === 'finished', 'A restore revived an ended game');
      if (table.status === 'finished') party.record ??= this.#readJournal(party);
      if ((await mend(party, table)) || this.#isResting) continue;
      if (table.status === 'finished') await moderate(party);
      if (table.status === 'lobby') await fillLobby(party, table);
      if (table.status === 'running')
        await Promise.all([
          play(party, table),
          direct(party, table),
          chat(party, table),
          lookOn(party, table),
        ]);
    }
  }

  async #stormAndLull(longestPause) {
    await this.#storm(longestPause);
    await this.#lull();
  }

  async #storm(longestPause) {
    const { world } = this;
    world.isStormy = true;
    for (let weathered = 0; weathered < STORM && !world.failure; ) {
      const pause = world.random.below(longestPause);
      await world.time.sleep(pause);
      causeMishap(world, this.parties, this.mishaps);
      if (world.machine.process) weathered += pause;
    }
    world.isStormy = false;
    // Until the bot has started on a restored database, Discord shows the time that was lost.
    while (world.restores.isUnderWay || world.store.installation.isUnusedCopy()) {
      await world.time.sleep(SECOND);
    }
  }

  /** People stop moving, hosts go on mending, and each board is checked when its mail is out. */
  async #lull() {
    this.#isResting = true;
    let waiting = this.parties;
    await this.#until('Mail is stuck', () => {
      const settled = waiting.filter((party) => this.#isSettled(party));
      for (const party of settled) {
        checkBoard(party, this.world.stored(party.gameId));
        this.#add({ 'boards checked': 1 });
      }
      waiting = waiting.filter((party) => !settled.includes(party));
      return waiting;
    });
    this.#isResting = false;
  }

  #isSettled(party) {
    const { gameId, deletedAt, board } = party;
    if (!gameId) return false;
    const { games, announcements, boards } = this.world.store;
    const { status, blocked, channelId } = games.get(gameId);
    if (channelId !== party.channelId) return false;
    if (status === 'finished' && deletedAt !== null) return true;
    if (blocked !== null || deletedAt !== null) return false;
    if (announcements.next(gameId) || boards.outdated(gameId) || boards.nextOld(gameId))
      return false;
    return status === 'finished' || board !== undefined;
  }

  async #until(complaint, stillWaiting) {
    const { world } = this;
    const giveUpAt = world.time.now + LONGEST_RECOVERY;
    for (;;) {
      assert.ok(!world.failure, world.failure);
      const [party] = stillWaiting();
      if (!party) return;
      if (world.time.now > giveUpAt) {
        const { status, blocked, details } = world.stored(party.gameId);
        const state = JSON.stringify({ status, blocked, pause: details.play.pause });
        assert.fail(`${complaint}: ${party.kind} ${state}\n${party.arrivals.at(-1)?.text}`);
      }
      await world.time.sleep(3 * SECOND);
    }
  }

  #readJournal({ gameId, schedule, hadEnded }) {
    const table = this.world.stored(gameId);
    const { steps, news } = forChannel(table, () =>
      replay(
        this.world,
        {
          ...table,
          details: {
            ...table.details,
            settings: { ...table.details.settings, ...(schedule && { schedule }) },
          },
        },
        { hadEnded },
      ),
    );
    return { table, steps, news, dawns: checkDawns(this.world, table, steps) };
  }

  #audit(party) {
    const { table, steps, news, dawns } = party.record;
    const receipts = checkMoves(party, table, steps);
    this.#add({ [party.kind]: 1, games: 1, receipts, dawns, messages: checkMessages(party) });
    addUpRows(this.sizes, { [party.size]: { games: 1, receipts, dawns } });
    this.#add({
      'reports in the story': checkOnlookers(party, table, dawns),
      motions: checkMotions(party, table),
      removals: checkRemovals(party),
    });
    checkPresses(party, table, steps);
    this.#add(countDeeds(party, steps));
    party.announcementsChecked.push(checkAnnouncements(party, news));
    for (const { announcements, repeats } of party.announcementsChecked) {
      this.#add({ announcements, 'announcements repeated beyond the nonce': repeats });
    }
    this.#add({ 'old boards left behind': checkBoard(party, table) });
  }

  #add(figures) {
    addUp(this.tally, figures);
  }
}

/**
 * Resolves with what was checked and what was injected. The same seed gives the same run.
 * Options: `tables`, those of them that are `fullSize`, `storms`, the kinds of `mishaps`, and `plant`,
 * which may break each new process on purpose.
 */
export async function simulate(seed, options = {}) {
  const simulation = new Simulation(String(seed), options);
  const { world } = simulation;
  try {
    await world.time.run(() => simulation.run());
    return { checked: simulation.tally, sizes: simulation.sizes, faults: world.faults };
  } catch (error) {
    throw new Error(`Seed ${seed} failed.\n\n${error.stack}`);
  } finally {
    world.sqlite.close();
  }
}

import { createHash } from 'node:crypto';
import type { Move } from '../../engine/contract/choices.ts';
import type { AnyGame } from '../../engine/contract/game.ts';
import { simulatedDefaultOf } from '../../engine/contract/options.ts';
import { Random } from '../../engine/random.ts';
import { allSeats } from '../../engine/seats.ts';
import { boardScreen } from '../../referee/cards/board.ts';
import {
  cardAlertScreen,
  reminderScreen,
  resultDmScreen,
  unreadScreen,
  welcomeScreen,
} from '../../referee/cards/dms.ts';
import { moreScreen } from '../../referee/cards/more.ts';
import { confirmMove } from '../../referee/cards/moves.ts';
import { playersScreen } from '../../referee/cards/status.ts';
import { resume } from '../../referee/hosting/pause.ts';
import { openReferee, type RefereeServices } from '../../referee/index.ts';
import { join } from '../../referee/lobby/join.ts';
import { openLobby } from '../../referee/lobby/open-lobby.ts';
import { addPracticePlayer } from '../../referee/lobby/practice-players.ts';
import { start } from '../../referee/lobby/start.ts';
import { countdownShown } from '../../referee/play/countdown.ts';
import { finishGame } from '../../referee/play/run-rules.ts';
import { gameDeadline, practiceAt } from '../../referee/play/timers.ts';
import { exportOf, recap, recapTimeline } from '../../referee/records/recap.ts';
import { entriesThatFit, MOST_ENTRIES, storyScreen } from '../../referee/records/story.ts';
import type { TableReader } from '../../referee/service/table-reader.ts';
import { type Action, type Context, change, decision } from '../../referee/table/action.ts';
import type { Request } from '../../referee/table/request.ts';
import type { Screen } from '../../referee/table/screen/screen.ts';
import { playOf, publicView, stepOf, type Table } from '../../referee/table/table.ts';
import { inboxPage } from '../../referee/talk/read.ts';
import { openStore } from '../../store/open.ts';
import type { Logger } from '../../support/log.ts';
import { type Sample, Samples } from './samples.ts';

/** A game that has not ended after this many actions is stopped, which gives a result too. */
const MOST_ACTIONS = 400;
const HOST_SEAT = 0;

export interface PracticeParts {
  readonly games: readonly AnyGame[];
  readonly log: Logger;
  readonly channelId: string;
  /** Whom the messages mention. The referee ends a game, and pings nobody, without a person in it. */
  readonly hostId: string;
}

/**
 * Plays games at their largest tables on the real referee, with a store in memory and a clock that
 * jumps. The seeds are fixed, so that a message that Discord refuses can be made again.
 */
export class PracticeGames {
  readonly #parts: PracticeParts;
  readonly #store = openStore(':memory:');
  readonly #services: RefereeServices;
  readonly #samples = new Samples();
  readonly #luck = new Random('doctor', 'host');
  #now = Date.now();
  #lastId = 0;

  constructor(parts: PracticeParts) {
    this.#parts = parts;
    const world = {
      store: this.#store,
      games: parts.games,
      log: parts.log,
      now: () => this.#now,
      elapsed: () => 0,
      randomHex: (bytes: number) =>
        createHash('shake256', { outputLength: bytes }).update(this.#newId()).digest('hex'),
    };
    this.#services = openReferee(world, () => undefined);
  }

  get tables(): TableReader {
    return this.#services.tables;
  }

  get samples(): Sample[] {
    return this.#samples.all;
  }

  async play(game: AnyGame): Promise<void> {
    const draw = (screen: (context: Context) => Screen): Promise<Screen> =>
      this.#decide((context) => decision(screen(context)));
    const id = await this.#fillLobby(game);
    this.#keepPublic(this.#table(id));
    this.#keep(game, 'DM', welcomeScreen(this.#table(id)), { anyGame: true });

    await this.#decide((context) => start(context, this.#request(), id));
    this.#keep(game, 'DM', cardAlertScreen(this.#table(id), HOST_SEAT), { anyGame: true });
    this.#keep(game, 'DM', reminderScreen(this.#table(id)), { anyGame: true });
    this.#keepTalk(this.#table(id));
    if (game.wording.players) {
      this.#keep(
        game,
        'list of players',
        await draw((context) => playersScreen(context, this.#request(), id)),
      );
    }
    if (game.wording.moreOnCard) {
      this.#keep(
        game,
        'rest of a card',
        await draw((context) => moreScreen(context, this.#request(), id, 0)),
      );
    }
    await this.#playOut(id);
    this.#keepSeasonEnd(this.#table(id));

    this.#keep(game, 'recap', await draw((context) => recap(context, this.#request(), id)));
    if (game.illustrator) {
      this.#keep(
        game,
        'timeline',
        await draw((context) => recapTimeline(context, this.#request(), id)),
      );
    }
    for (const format of ['csv', 'json'] as const) {
      const file = await draw((context) => exportOf(context, this.#request(), id, format));
      this.#keep(game, 'export', file, { anyGame: true });
    }
  }

  close(): void {
    this.#store.sqlite.close();
  }

  async #fillLobby(game: AnyGame): Promise<string> {
    const settings = Object.entries(game.options).map(([key, option]) => [
      key,
      simulatedDefaultOf(option),
    ]);
    const plan = { kind: game.id, settings: Object.fromEntries(settings) };
    await this.#decide((context) => openLobby(context, this.#request(), plan));
    const id = this.#store.games.openIn(this.#parts.channelId) ?? '';
    await this.#decide((context) => join(context, this.#request(), id));
    for (let seated = 1; seated < game.seats.max; seated++) {
      await this.#decide((context) => addPracticePlayer(context, this.#request(), id));
    }
    return id;
  }

  async #playOut(id: string): Promise<void> {
    let cardsSeenAt: number | undefined;
    for (let actions = 0; ; actions++) {
      const table = this.#table(id);
      this.#keepPublic(table);
      if (table.status !== 'running') return;
      if (stepOf(table) !== cardsSeenAt) this.#keepCards(table);
      cardsSeenAt = stepOf(table);
      const stop: Action<void> = (context) =>
        change(context, table, { action: 'doctor', request: null }, finishGame);
      await this.#decide(actions < MOST_ACTIONS ? this.#nextAction(table) : stop);
    }
  }

  /** The host plays like a practice player, and also sets the pace, which those leave to people. */
  #nextAction(table: Table): Action<unknown> {
    const { id, game, state, details } = table;
    if (details.play.pause !== null) return (context) => resume(context, this.#request(), id);
    const { countdown } = details.play;
    if (countdown?.isShown === false)
      return (context) => countdownShown(context, id, countdown.openedAt);

    const play = playOf(table);
    const isAllowed = (move: Move): boolean => play.judge(state, HOST_SEAT, move).allowed;
    const presses = game.choices(publicView(table)).map(({ verb }) => ({ verb }));
    // Null stands for letting the clock run.
    const ways: (Move | null)[] = presses.filter(isAllowed);
    if (gameDeadline(table) !== null || ways.length === 0) ways.push(null);
    const move =
      play.practiceMoves(state, HOST_SEAT).find(isAllowed) ??
      (practiceAt(table) === null ? this.#luck.pick(ways) : null);
    if (move) {
      const attempt = { gameId: id, step: stepOf(table), move };
      return (context) => confirmMove(context, this.#request(), attempt);
    }

    this.#now = Math.max(this.#now, table.wakeAt ?? 0);
    // Otherwise the jump would count as an outage.
    this.#store.heartbeat.save(this.#now);
    return (context) => decision(context.current(id));
  }

  #keepPublic(table: Table): void {
    const { id, game, status } = table;
    const { announcements } = this.#store;
    for (let next = announcements.next(id); next; next = announcements.next(id)) {
      announcements.remove(next.id);
      const isResult = status === 'finished' && announcements.count(id) === 0;
      this.#keep(game, isResult ? 'result' : 'announcement', JSON.parse(next.screen));
    }
    const board = boardScreen(table);
    if (board) this.#keep(game, status === 'lobby' ? 'lobby' : 'board', board);
  }

  #keepTalk(table: Table): void {
    const inbox = this.tables.inbox(table, HOST_SEAT);
    if (!inbox) return;
    this.#keep(table.game, 'DM', unreadScreen(inbox), { anyGame: true });
    this.#keep(table.game, 'list of messages', inboxPage(inbox).reply, { anyGame: true });
  }

  /** A DM with a link, and a page of the story. */
  #keepSeasonEnd(table: Table): void {
    if (!table.game.season) return;
    const result = resultDmScreen(table, HOST_SEAT, this.tables.latestReport(table));
    this.#keep(table.game, 'DM with a link', result, { anyGame: true });
    const entries = entriesThatFit(this.#store.story.from(table.id, 1, MOST_ENTRIES));
    this.#keep(table.game, 'story', storyScreen(table, entries, true));
  }

  #keepCards(table: Table): void {
    for (const seat of allSeats(table.details.players.length)) {
      this.#keep(table.game, 'card', this.tables.card(table, seat, { byDm: true }));
    }
  }

  #keep({ title }: AnyGame, kind: string, screen: Screen, options?: { anyGame: boolean }): void {
    this.#samples.offer({ title: title(), kind, screen }, options);
  }

  #table(id: string): Table {
    const table = this.tables.get(id);
    if (!table || table.status === 'suspended') throw new Error('A practice game has broken down');
    return table;
  }

  #decide<Reply>(action: Action<Reply>): Promise<Reply> {
    return this.#services.referee.decide(action);
  }

  #request(): Request {
    const { channelId, hostId } = this.#parts;
    return {
      id: this.#newId(),
      person: { id: hostId, name: 'Nightjar', username: 'nightjar' },
      guildId: 'practice',
      channelId,
      discordLanguage: 'en',
      inThread: false,
      rightsIn: () => ({ sees: true, reads: true, writes: true, moderates: false }),
      isUnrestricted: () => true,
      botLacks: () => [],
    };
  }

  #newId(): string {
    return String(++this.#lastId);
  }
}

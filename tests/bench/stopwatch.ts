import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { Random } from '../../src/engine/random.ts';
import { until } from '../support/journey-wait.ts';

/** Plays people's presses at one table, and times what they then wait for. */
export class Stopwatch {
  /** Milliseconds from each deciding press to its public result, and to the next board. */
  results = [];
  boards = [];
  /** Milliseconds by which each timed window was shorter than its board said. */
  losses = [];
  #random = new Random('reactions', 'bench');

  constructor(journey, place, reaction) {
    Object.assign(this, { journey, place, reaction });
  }

  react() {
    const { min, max } = this.reaction;
    return sleep(min + this.#random.below(max - min + 1));
  }

  /**
   * Each act follows a reaction time of its own, and the last one decides. Resolves with the next
   * board. Without a `result`, that board is the result.
   */
  async decide(acts, { board, result = board }) {
    const after = this.place.mark();
    let pressedAt = 0;
    await Promise.all(
      acts.map(async (act) => {
        await this.react();
        pressedAt = Date.now();
        await act();
      }),
    );
    const [announced, shown] = [await this.first(result, after), await this.first(board, after)];
    this.results.push(announced.at - pressedAt);
    this.boards.push(shown.at - pressedAt);
    return shown;
  }

  /** The first version of a message to match, whatever edits have followed it. */
  first(pattern, after) {
    return until(
      () =>
        this.place.history.find(({ moment, text }) => moment > after.moment && pattern.test(text)),
      () => `No new message matches ${pattern}.\n${this.place.messages.at(-1)?.text}`,
    );
  }

  /** Call when a board with a new countdown has appeared. Only the database has its exact end. */
  async timeWindow(board) {
    const sqlite = new Sqlite(this.journey.databasePath, { readonly: true });
    const details = sqlite.prepare('select details from games where channel_id = ?').pluck();
    const shownCountdown = () => {
      const { countdown } = JSON.parse(details.get(this.place.id)).play;
      return countdown?.isShown && countdown;
    };
    const { endsAt, left } = await until(shownCountdown, () => 'A window ended unseen.');
    sqlite.close();
    this.losses.push(Math.max(0, left - (endsAt - board.at)));
  }
}

import { systemTime } from './clocks.ts';
import { Coverage } from './coverage.ts';

const REPEATS = 3;
const NO_HOLD = { hold: 1, computing: 0 };

const longest = (holds, measure) => holds.reduce((most, one) => Math.max(most, one[measure]), 0);

function longestOf(holds) {
  const all = [NO_HOLD, ...holds];
  return { hold: longest(all, 'hold'), computing: longest(all, 'computing') };
}

/** Times one thing at a time, from an idle bot until it is idle again. */
export class Timekeeper {
  /** By name: a sample for each time that it was done. */
  samples = new Map();
  coverage = new Coverage();
  #server;
  #bot;
  #only;
  #interactionsWhenIdle = -1;

  constructor(server, bot, only) {
    this.#server = server;
    this.#bot = bot;
    this.#only = only.toLowerCase();
  }

  wants = (name) => name.toLowerCase().includes(this.#only);

  /**
   * `act` makes one request, whose answer has to match `expected`. One that is not wanted is still
   * made, since later ones build on it.
   */
  time = async (name, act, expected = /^(?!⚠️)/) => {
    const answer = await this.#measure(name, act);
    if (!expected.test(answer.text ?? ''))
      throw new Error(`"${name}" was answered with:\n${answer.text}`);
    await this.coverage.noteQuestion(this.#bot, answer);
    return answer;
  };

  /** For a request that can be made again. `act` gets the number of the round, from 0. */
  repeat = async (name, act, expected) => {
    const rounds = this.wants(name) ? REPEATS : 1;
    let answer = null;
    for (let round = 0; round < rounds; round++) {
      answer = await this.time(name, () => act(round), expected);
    }
    return answer;
  };

  /** A command that asks first, and then its `Confirm`. */
  confirmed = async (name, person, ask, expected) => {
    const question = await this.time(name, ask);
    return this.time(`${name}, Confirm`, () => person.press('Confirm', question), expected);
  };

  /** One that is not wanted is left out. */
  chore = async (name, cause, options) => {
    const label = `Chore: ${name}`;
    if (!this.wants(label)) return;
    this.#interactionsWhenIdle = -1;
    await this.#measure(label, cause, options);
  };

  /** Waits for whatever untimed requests have left to do. */
  settle = async () => {
    const { length } = this.#server.interactions;
    if (length !== this.#interactionsWhenIdle) await this.#bot.idle();
    this.#interactionsWhenIdle = length;
  };

  /** Moves the bot's clock on, and lets it do what is then due. */
  pass = async (duration) => {
    await this.#bot.idle();
    await this.#bot.ask('pass', duration);
    await this.awaitScheduler();
    await this.#bot.idle();
  };

  /** The scheduler looks only once a second. */
  awaitScheduler = async () => {
    const now = await this.#bot.ask('now');
    const anyDue = 'select exists (select 1 from games where wake_at <= ?)';
    await this.#bot.until('due games', async () => !(await this.#bot.ask('query', anyDue, now)));
  };

  /** Nobody can press before the bot is connected, so what comes earlier has a row of its own. */
  async startUp(startedAt, connectedAt) {
    const idleAt = await this.#bot.idle();
    const holds = await this.#bot.ask('takeHolds');
    const before = holds.filter(({ endedAt }) => endedAt <= connectedAt);
    const after = holds.slice(before.length);
    await this.#requireNoProblem('start-up');
    this.#add('Chore: start-up, before connecting', before, { busy: connectedAt - startedAt });
    this.#add('Chore: start-up, once connected', after, { busy: idleAt - connectedAt });
  }

  async #measure(name, act, { amidPresses = false } = {}) {
    const { interactions } = this.#server;
    if (!this.wants(name)) {
      const answer = await act();
      await this.settle();
      await this.#requireNoProblem(name);
      return answer;
    }
    await this.settle();
    await this.#bot.ask('takeHolds');
    const [startedAt, earlier] = [systemTime(), interactions.length];
    const answer = await act();
    const idleAt = await this.#bot.idle();
    const holds = await this.#bot.ask('takeHolds');
    this.#interactionsWhenIdle = interactions.length;
    await this.#requireNoProblem(name);

    const [request, another] = interactions.slice(earlier);
    if (another && !amidPresses) throw new Error(`"${name}" made several requests.`);
    if (request) this.coverage.note(request.act);
    this.#add(name, holds, { wait: request?.wait, busy: idleAt - startedAt });
    return answer;
  }

  #add(name, holds, times) {
    if (!this.wants(name)) return;
    this.samples.set(name, [...(this.samples.get(name) ?? []), { ...longestOf(holds), ...times }]);
  }

  async #requireNoProblem(name) {
    const problems = await this.#bot.takeProblems();
    if (problems.length > 0) throw new Error(`At or before "${name}":\n${problems.join('\n')}`);
  }
}

import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { StandIn } from '../../../src/demo/stand-in/stand-in.ts';
import { LANGUAGES } from '../../../src/engine/words/languages.ts';
import { Person } from '../../support/journey-person.ts';
import { Place } from '../../support/journey-place.ts';
import { see, seeing } from '../../support/journey-seen.ts';
import { systemTime } from './clocks.ts';
import { inEnglish } from './in-english.ts';
import { GIVE_UP_AFTER } from './probed-bot.ts';
import { seededDatabase } from './seed/database.ts';
import { layOut } from './seed/layout.ts';

const AS_IT_IS = seeing.through;

/** The stand-in with its one server, and the database that goes with it. To a `Person`, it is the journey. */
export class Server {
  folder = mkdtempSync(join(process.env.BENCH_DIR ?? tmpdir(), 'nightjar-bench-'));
  sent = [];
  /** Each with its `act`, and once it is answered its `answer` and the `wait` for that. */
  interactions = [];
  #layout;
  #seeded;

  static async open(size, language) {
    return new Server(await StandIn.start({ latency: false, rateLimits: false }), size, language);
  }

  constructor(discord, size, language) {
    this.language = language;
    this.discord = discord;
    this.size = size;
    this.#layout = layOut(discord, size);
    const { guild, channels, crowd, moderator, members } = this.#layout;
    const place = (channel) => new Place(discord, channel, this.sent);
    this.guild = guild;
    this.crowd = crowd.map(place);
    this.places = Object.fromEntries(
      Object.entries(channels).map(([name, channel]) => [name, place(channel)]),
    );
    [this.moderator, ...this.members] = [moderator, ...members].map(
      (user) => new Person(this, user, this.places.village),
    );
    discord.messages.on('change', (change, message) => {
      if (change !== 'delete') this.sent.push(see(message));
    });
    for (const user of [moderator, ...members]) user.locale = LANGUAGES[language].locales[0];
    seeing.through = language === 'en' ? AS_IT_IS : inEnglish(language);
    this.#timeInteractions();
  }

  async seed(name) {
    const folder = process.env.BENCH_SEEDS ?? this.folder;
    this.#seeded = await seededDatabase(folder, name, this.#layout, this.size);
  }

  freshDatabase() {
    const path = join(this.folder, 'nightjar.db');
    copyFileSync(this.#seeded, path);
    const sqlite = new Sqlite(path);
    for (const table of ['games', 'guilds'])
      sqlite.prepare(`update ${table} set language = ?`).run(this.language);
    sqlite.close();
    execFileSync('sync', [path]);
    return path;
  }

  diagnosis() {
    return this.discord.violations.join('\n');
  }

  async close() {
    await this.discord.close();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Discord would drop an answer after three seconds. Here it is taken, to see how late it is. */
  #timeInteractions() {
    const { interactions } = this.discord;
    const start = interactions.start.bind(interactions);
    interactions.ageOf = () => 0;
    interactions.start = (act) => {
      const pressedAt = systemTime();
      const interaction = start(act);
      const timed = { act };
      this.interactions.push(timed);
      const answered = interaction.answer.then((answer) =>
        Object.assign(timed, { answer, wait: systemTime() - pressedAt }),
      );
      const givenUp = sleep(GIVE_UP_AFTER, false, { ref: false });
      return Object.assign(interaction, { acknowledged: Promise.race([answered, givenUp]) });
    };
  }
}

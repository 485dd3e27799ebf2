import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import type { Guild } from '../../src/demo/stand-in/model.ts';
import { StandIn } from '../../src/demo/stand-in/stand-in.ts';
import { BotProcess } from './journey-bot.ts';
import { Person } from './journey-person.ts';
import { Place } from './journey-place.ts';
import { type Seen, see } from './journey-seen.ts';
import { loadSchemaCheck } from './openapi.ts';

export { until } from './journey-wait.ts';
export type { Person, Place, Seen };

/** One server on a stand-in for Discord, with the built bot in it. */
export class Journey {
  /** Every message and edit, whoever it was for. */
  readonly sent: Seen[] = [];
  readonly guild: Guild;
  readonly channel: Place;
  readonly bot: BotProcess;
  readonly folder = mkdtempSync(join(tmpdir(), 'nightjar-journey-'));
  readonly databasePath = join(this.folder, 'nightjar.db');

  constructor(
    readonly discord: StandIn,
    env: Record<string, string> = {},
    { botScope = true } = {},
  ) {
    discord.messages.on('change', (change, message) => {
      if (change !== 'delete') this.sent.push(see(message));
    });
    this.guild = discord.world.addGuild('Test server', { botScope });
    this.channel = this.addChannel('games');
    this.bot = new BotProcess(this.folder, {
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      DATABASE_PATH: this.databasePath,
      LOG_LEVEL: 'debug',
      PRESSES_PER_MINUTE: '100000',
      ...(!discord.conditions.rateLimits && { FIRST_DMS_PER_MINUTE: '100000' }),
      ...env,
    });
  }

  addChannel(name: string, kind: 'text' | 'voice' = 'text') {
    return new Place(
      this.discord,
      this.discord.world.addChannel(this.guild, name, kind),
      this.sent,
    );
  }

  person(
    name: string,
    traits: { moderator?: boolean; dmsClosed?: boolean; nickname?: string } = {},
  ) {
    const { moderator: isModerator, dmsClosed, nickname } = traits;
    const user = this.discord.world.addUser(name, { dmsClosed });
    this.discord.world.addMember(this.guild, user, { isModerator, nickname });
    return new Person(this, user, this.channel);
  }

  people<const Names extends string[]>(...names: Names) {
    return names.map((name) => this.person(name)) as { [Index in keyof Names]: Person };
  }

  /** As when somebody follows the invite link. */
  addBot() {
    this.discord.world.addMember(this.guild, this.discord.world.bot, { joinedAt: Date.now() });
  }

  removeBot() {
    this.discord.world.removeMember(this.guild, this.discord.world.bot);
  }

  diagnosis() {
    const log = this.bot.output.split('\n').slice(-15);
    return ['Violations:', ...this.discord.violations, 'End of the log:', ...log].join('\n');
  }

  async close() {
    await this.bot.kill();
    await this.discord.close();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

async function openJourney({ env = {}, unkind = false, botScope = true }) {
  const discord = await StandIn.start({
    botName: 'Nightjar',
    schemaCheck: loadSchemaCheck(),
    latency: unkind,
    rateLimits: unkind,
  });
  return new Journey(discord, env, { botScope });
}

async function endJourney(journey: Journey) {
  await journey.close();
  expect(journey.discord.violations).toEqual([]);
}

/**
 * Call inside a test. When the test ends, this cleans up, and fails it if the bot broke one of
 * Discord's rules. With `startBot: false`, arrange things first and then call `bot.start()`.
 * With `unkind`, requests are delayed and limited as on Discord. With `botScope: false`, the
 * server has the app's commands but not the bot.
 */
export async function startJourney({ startBot = true, ...options } = {}) {
  const journey = await openJourney(options);
  onTestFinished(() => endJourney(journey));
  if (startBot) await journey.bot.start();
  return journey;
}

/**
 * Call at the top of a file. Its tests share one bot on the unkind stand-in, so that their waits
 * can overlap. The file fails if that bot ever meets a 429.
 */
export function shareUnkindJourney(env = {}) {
  let journey: Journey;
  beforeAll(async () => {
    journey = await openJourney({ env, unkind: true });
    await journey.bot.start();
  });
  afterAll(async () => {
    await endJourney(journey);
    expect(journey.discord.limiter.refusedInAll).toBe(0);
  });
  return () => journey;
}

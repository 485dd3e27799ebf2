import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inviteLink } from '../../src/discord/interactions/permissions.ts';
import { plainRefusal, run } from '../support/command-line.ts';
import { startJourney, until } from '../support/journey.ts';
import { CTRL_C, onTerminal } from '../support/terminal.ts';

const PROMPT = 'Paste the token here';

async function newcomer() {
  const journey = await startJourney({ startBot: false, botScope: false });
  return { journey, token: journey.discord.token, envFile: join(journey.folder, '.env') };
}

/** Not even eight letters of it, wherever a line may have been wrapped. */
function expectUnseen(secret, { printed }) {
  const pieces = secret.match(/.{8}/g);
  expect(pieces.filter((piece) => printed.stdout.includes(piece))).toEqual([]);
}

test('without a terminal, setup fails at once with advice', async () => {
  const { journey } = await newcomer();
  expect(await run(journey, ['setup'])).toMatchObject(
    plainRefusal('needs a terminal.*DISCORD_TOKEN='),
  );
});

describe.runIf(process.platform === 'linux')('on a terminal', () => {
  test('setup names each wrong secret, takes a pasted token, and waits for a server', async () => {
    const { journey, token, envFile } = await newcomer();
    const { world, gateway } = journey.discord;
    writeFileSync(envFile, '# Mine\nDISCORD_TOKEN=\nLOG_LEVEL=warn\n', { mode: 0o644 });
    const terminal = onTerminal(journey, ['setup']);
    await terminal.shows('https://discord.com/developers/applications');

    const wrong = [
      ['aB3_dE6-gH9jK2mN5pQ8sT1vW4yZ7xC0', 'looks like the Client Secret'],
      [`${token.slice(0, -8)}00000000`, 'does not know that token'],
      ['«ünsendable»', 'not one whole token'],
    ];
    for (const [secret, cause] of wrong) {
      await terminal.shows(PROMPT);
      terminal.type(`${secret}\r`);
      await terminal.shows(cause);
    }
    await terminal.shows(PROMPT);
    expect(readFileSync(envFile, 'utf8')).toContain('DISCORD_TOKEN=\n');
    terminal.type(`  " ${token} "  \r`);
    await terminal.shows('Your bot is called Nightjar');
    await terminal.shows('Waiting for you to add the bot');
    expect(terminal.screen().split('\r\n')).toContain(inviteLink(world.bot.id));

    journey.addBot();
    await terminal.shows('The bot is in Test server');
    expect(await terminal.ended).toMatchObject({ code: 0 });
    expect(readFileSync(envFile, 'utf8')).toBe(`# Mine\nDISCORD_TOKEN=${token}\nLOG_LEVEL=warn\n`);
    expect(statSync(envFile).mode & 0o777).toBe(0o600);
    expect(readdirSync(journey.folder)).toEqual(['.env']);
    expect(gateway.logins.identified).toBe(0);
    for (const secret of [token, wrong[0][0]]) expectUnseen(secret, terminal);
  });

  test.each(['setup', 'start'])('Ctrl+C at the prompt of %s saves nothing', async (command) => {
    const { journey, token } = await newcomer();
    const terminal = onTerminal(journey, [command]);
    await terminal.shows(PROMPT);
    terminal.type(token + CTRL_C);
    await terminal.shows('Nothing was changed');
    expect(await terminal.ended).toMatchObject({ code: 130 });
    expect(readdirSync(journey.folder)).toEqual([]);
    expectUnseen(token, terminal);
  });

  test('Ctrl+C while it waits keeps the token, and the next setup offers to keep it', async () => {
    const { journey, token, envFile } = await newcomer();
    const first = onTerminal(journey, ['setup']);
    await first.shows(PROMPT);
    first.type(`${token}\r`);
    const looks = () =>
      journey.discord.requests.filter(({ path }) => path.endsWith('/guilds')).length;
    await until(
      () => looks() > 0,
      () => 'It does not look for a server.',
    );
    first.type(token);
    await until(
      () => looks() > 1,
      () => 'It has stopped looking for a server.',
    );
    first.type(CTRL_C);
    await first.shows('The token is saved, so add the bot when you like');
    expect(await first.ended).toMatchObject({ code: 130 });

    journey.addBot();
    const second = onTerminal(journey, ['setup']);
    await second.shows('Keep it');
    second.type('\r');
    await second.shows('All set');
    expect(readFileSync(envFile, 'utf8')).toBe(`DISCORD_TOKEN=${token}\n`);
    for (const terminal of [first, second]) expectUnseen(token, terminal);
  });

  test('a failure of Discord is not blamed on the token', async () => {
    const { journey, token, envFile } = await newcomer();
    journey.discord.faults.inject({ fail: 'serverError', path: /applications/, times: 1 });
    const terminal = onTerminal(journey, ['setup']);
    await terminal.shows(PROMPT);
    terminal.type(`${token}\r`);
    await terminal.shows('Could not ask Discord');
    await terminal.shows(PROMPT);
    expect(existsSync(envFile)).toBe(false);
  });

  test('a first start sets up, greets the server, logs in plain lines, and stops on Ctrl+C', async () => {
    const { journey, token } = await newcomer();
    const terminal = onTerminal(journey, ['start'], { LOG_LEVEL: 'info' });
    await terminal.shows(PROMPT);
    terminal.type(`${token}\r`);
    await terminal.shows('Waiting for you');
    journey.addBot();
    await terminal.shows(`INFO: Made a new, empty database at ${journey.databasePath}`);
    await terminal.shows('\\[\\d{4}-\\d\\d-\\d\\d [\\d:]{8}\\] INFO: Ready');
    await journey.channel.waitFor('Hello!');

    terminal.type(CTRL_C);
    await terminal.shows('INFO: Stopped');
    expect(await terminal.ended).toMatchObject({ code: 0 });
    expect(terminal.screen()).not.toContain('"level"');
    expectUnseen(token, terminal);
  });
});

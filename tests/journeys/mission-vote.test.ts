import { expect, test } from 'vitest';
import { startJourney, until } from '../support/journey.ts';

const DMS_ARE_CLOSED = 'I could not DM you';

test('five people play Mission Vote through closed DMs and a crash between two slips', async () => {
  const journey = await startJourney();
  const { channel, bot } = journey;
  const players = journey.people('Ana', 'Ben', 'Cy', 'Dee', 'Eve');
  const [ana, ben, cy, dee, eve] = players;
  eve.closeDms();

  await ana.command('/play mission-vote', { 'first-proposer': ana });
  for (const player of players) await player.press('Join', channel);
  await ana.press('Start', channel);
  await channel.waitFor(': pick a team');

  const roles = new Map();
  for (const player of players) {
    const card = await player.command('/card');
    roles.set(player, /You are a (Helper|Blocker)/.exec(card.text)[1]);
    if (player !== eve) await player.dms.waitFor(`You are a ${roles.get(player)}`);
  }
  const helpers = players.filter((player) => roles.get(player) === 'Helper');
  const blockers = players.filter((player) => roles.get(player) === 'Blocker');
  expect([helpers.length, blockers.length]).toEqual([3, 2]);

  async function sendTeam(proposer, team) {
    const names = team.map(({ name }) => name);
    await proposer.pick('Team', names, await channel.waitFor(`**${proposer.name}**, choose`));
    const ballot = await channel.waitFor(
      new RegExp(`: vote on the team\n.*${proposer.name} picked`, 's'),
    );
    for (const player of players) await player.press('Yes', ballot);
    return channel.waitFor(': pass or fail', { after: ballot });
  }

  // Mission 1: a Blocker fails it from a DM, and the bot dies before the second slip.
  const saboteur = blockers.find((player) => player !== eve);
  let slips = await sendTeam(ana, [saboteur, helpers[0]]);
  const dm = await saboteur.dms.waitFor(({ buttons }) => buttons.includes('Fail'));
  expect((await saboteur.press('Fail', dm)).text).toContain('Your slip is **Fail**');
  await bot.restart('SIGKILL');
  expect((await saboteur.command('/card')).text).toContain('Your slip is **Fail**');
  await helpers[0].press('Pass', slips);
  await channel.waitFor('❌ **Mission 1 failed.** 1 Pass, 1 Fail');

  slips = await sendTeam(ben, helpers);
  for (const helper of helpers) await helper.press('Pass', slips);
  slips = await sendTeam(cy, [dee, eve]);
  for (const player of [dee, eve]) await player.press('Pass', slips);

  const result = await channel.waitFor('# Helpers win');
  for (const [{ name }, role] of roles)
    expect(result.text).toMatch(new RegExp(`^\\*\\*${role}:.*${name}`, 'm'));

  await dee.press('Play again', result);
  const lobby = await channel.waitFor('**Players: 5**', { after: result });
  expect(lobby.text).toContain('Hosted by Ana');

  const notices = () => journey.sent.filter(({ text }) => text.includes(DMS_ARE_CLOSED));
  await until(
    () => notices().length > 0,
    () => 'Eve was never told that her DMs are closed.',
  );
  expect(notices().map(({ message }) => message.onlyFor)).toEqual([eve.user]);
  expect(eve.dms.history).toEqual([]);
});

import { peopleOfVillage } from './places.ts';

async function reveal({ repeat, confirmed }, moderator, player) {
  const press = (name, label, on) => repeat(`Village: ${name}`, () => moderator.press(label, on));
  const roles = await confirmed('Village: /reveal', moderator, () => moderator.command('/reveal'));
  const story = await press('/reveal, What happened', 'What happened', roles);
  await press('/reveal, Earlier', 'Earlier', story);
  await press('/reveal, The roles', 'The roles', story);

  const ofPlayer = () => moderator.command('/reveal', { player: player.name });
  const seat = await confirmed('Village: /reveal player', moderator, ofPlayer);
  await press('/reveal player, Older picks', 'Older picks', seat);
  await press('/reveal player, Older', 'Older', seat);
}

/** Discord does not say that a member has left. The bot finds out when a dawn's card bounces. */
async function memberLeaves({ time, chore }, { moderator, places }, member) {
  const question = await time('Village: Bring dawn', () =>
    moderator.press('Bring dawn', places.village),
  );
  await chore('a dawn that finds a member gone', async () => {
    member.leaveServer();
    await moderator.press('Confirm', question);
    await places.village.waitFor('has left the server');
  });
}

export async function villageHosting(keeper, server, bot) {
  const { time, confirmed } = keeper;
  const { moderator, places } = server;
  const { psychic, werewolves, outsiders } = await peopleOfVillage(server, bot);
  const order = (line, options, by = moderator) =>
    time(`Village: ${line}`, () => by.command(line, options));
  const confirmedOrder = (line, options) =>
    confirmed(`Village: ${line}`, moderator, () => moderator.command(line, options));

  await reveal(keeper, moderator, psychic);
  // From the next turn on, the board has `Bring dawn`.
  await confirmedOrder('/host reschedule', { schedule: 'manual' });
  await confirmedOrder('/host end-turn');
  await memberLeaves(keeper, server, werewolves.at(-1));
  await confirmedOrder('/host reschedule', { schedule: 'daily', time: '22:00' });
  await order('/host pause');
  await order('/host resume');
  await order('/host extend', { hours: 1 });
  await order('/host transfer', { to: outsiders[2] });
  await order('/host transfer', { to: outsiders[1] }, outsiders[2]);
  await time('Village: Accept', () => outsiders[1].press('Accept', places.village));
  await moderator.command('/host transfer', { to: moderator });
  await order('/host move', { game: places.village.id }, moderator.in(places.free));
  await order('/host move', { game: places.free.id });

  await confirmedOrder('/reset');
  await time('Village: Restore', () => moderator.press('Restore', places.village));
  await confirmedOrder('/reset');
  await time('Village: /reset undo', () => moderator.command('/reset', { undo: true }));
  await order('/host resume');
}

import { boardIn, peopleOfVillage } from './places.ts';

/** People come and go at the long Village, and its players hold a motion. */
export async function villageSeats(keeper, server, bot) {
  const { time, repeat, confirmed } = keeper;
  const { moderator, places } = server;
  const { village, unused } = places;
  const { idler, citizens, werewolves, outsiders, players, victim } = await peopleOfVillage(
    server,
    bot,
  );
  const [leaver, unseated, retired] = citizens.slice(1);
  const [mover, voter] = werewolves;
  const [substitute, waiter] = outsiders;

  const board = await boardIn(village, keeper);
  const line = await time('Village: Wait for a seat', () => waiter.press('Wait for a seat', board));
  await time('Village: Stop waiting', () => waiter.press('Stop waiting', line));

  const more = await idler.press('More', await idler.command('/card'));
  await confirmed('Village: Hand my seat over', idler, () =>
    idler.press('Hand my seat over', more),
  );
  await time('Village: Take a seat', () => substitute.press('Take a seat', village));
  await time('Village: Approve', () => moderator.press('Approve', village));
  await confirmed('Village: /leave', leaver, () => leaver.command('/leave'));
  for (const [command, { name: player }] of [
    ['/host unseat', unseated],
    ['/host retire', retired],
  ]) {
    await confirmed(`Village: ${command}`, moderator, () => moderator.command(command, { player }));
  }

  await confirmed('Village: /host end as a motion', mover, () => mover.command('/host end'));
  const toEnd = await village.waitFor(({ buttons }) => buttons.includes('Agree'));
  await repeat('Village: Agree', () => voter.press('Agree', village));
  await repeat('Village: Object', () => voter.press('Object', village));
  const asked = await time('Village: /host pause as a motion', () => voter.command('/host pause'));
  await repeat('Village: Motions', () => mover.press('Motions', village));
  await time('Village: Withdraw', () => voter.press('Withdraw', asked));
  await time('Village: Object, by the mover', () => mover.press('Object', toEnd));

  const passing = 'Village: Agree, until the motion passes';
  await mover.command('/host pause');
  await keeper.settle();
  const notice = await village.waitFor(({ buttons }) => buttons.includes('Withdraw'));
  const isPaused =
    "select details ->> '$.play.pause' from games where channel_id = ? and status = 'running'";
  const gone = [mover, idler, leaver, unseated, retired, victim];
  for (const player of players.filter((one) => !gone.includes(one))) {
    if (await bot.ask('query', isPaused, village.id)) break;
    await time(passing, () => player.press('Agree', notice));
  }
  await time('Village: /host resume', () => moderator.command('/host resume'), /going again/);

  await repeat('Keep it open', () => moderator.press('Keep it open', unused));
}

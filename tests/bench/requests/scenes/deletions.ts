import { DAY } from '../../../../src/engine/time/time.ts';

const FORGET = '/me forget';
const LONG_AFTER_REMOVAL = 365 * DAY;

/** The backup, and then all that deletes. What goes on in the background counts until it is done. */
export async function deletions({ wants, time, chore, awaitScheduler }, server, bot) {
  const { discord, guild, members, crowd } = server;
  const [regular, occasional] = members;
  const query = (...statement) => bot.ask('query', ...statement);
  const untilNo = (rows, ...values) =>
    bot.until(`the last of ${rows}`, async () => {
      await bot.idle();
      return !(await query(`select exists (select 1 from ${rows})`, ...values));
    });

  async function backUp() {
    await bot.ask('runUpkeep');
    // The backup has a process of its own, and can hold up only a commit that shares its disk.
    await bot.until('the backup', async () => {
      for (const set of ['off', 'on']) await occasional.command('/me dms', { set });
      return bot.logs.some(({ msg }) => msg.includes('daily backup'));
    });
  }
  await chore('upkeep, with the daily backup', backUp, { amidPresses: true });
  await chore('upkeep, with nothing to do', () => bot.ask('runUpkeep'));

  for (const [name, person] of [
    [`${FORGET}, by an occasional player`, occasional],
    [`${FORGET}, by the regular`, regular],
  ]) {
    if (!wants(`${name}, Confirm`)) continue;
    const question = await time(name, () => person.command(FORGET));
    await time(`${name}, Confirm`, async () => {
      const answer = await person.press('Confirm', question);
      await untilNo('appearances where user_id = ?', person.id);
      return answer;
    });
  }

  await chore('expiry of a week of finished games', async () => {
    const due = "update games set wake_at = ? where status = 'finished' and wake_at is not null";
    await query(due, await bot.ask('now'));
    await awaitScheduler();
  });

  await chore('a channel with a game is deleted', () => crowd.at(-1).delete());

  async function removeBot() {
    discord.world.removeMember(guild, discord.world.bot);
    await untilNo('guilds where removed_at is null');
    // Its hosts are told, at a pace that leaves the bot idle in between.
    await untilNo('dms where not_before = 0');
  }
  await chore('the bot is removed from the server', removeBot);
  await chore('upkeep, deleting the server', async () => {
    await removeBot();
    await query('update guilds set removed_at = removed_at - ?', LONG_AFTER_REMOVAL);
    await bot.ask('runUpkeep');
    await untilNo('games');
  });
}

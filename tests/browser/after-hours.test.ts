import { expect, test } from 'vitest';
import { startDemo } from './demo.ts';
import { openPage } from './table-page.ts';

const PHONE = { width: 390, height: 844 };

test('one person on a phone plays a match of After Hours with three practice players', async () => {
  const { page, log, type, press, pressAfterABreath, addPracticePlayers } = await openPage(
    await startDemo(),
    PHONE,
  );
  const message = (text) => log.getByRole('article').filter({ hasText: text }).last();
  const board = (round, heading) => message(new RegExp(`Round ${round} of 4\\s*(${heading})`));
  const look = (at) => at.waitFor({ timeout: 45_000 });

  async function prepare(round) {
    await look(board(round, 'Open your card'));
    await press('My card');
    await message('Your pick: none yet').getByRole('combobox', { name: 'Trigger' }).click();
    await page.getByRole('listbox').getByRole('option').first().click();
    await message(/Your pick: (?!none yet).*Saved/s).waitFor();
    await look(board(round, 'Open your card again'));
    await press('My card');
    await look(board(round, '.*seconds left'));
  }

  /** A vote ends the round or fails, and so does the second. */
  async function voteToTheEnd(round) {
    for (const next of ['.*seconds left.*the group has 1 vote|\\w+ wins', '\\w+ wins']) {
      await pressAfterABreath('Call vote');
      const ballot = board(round, 'Player 1 called a vote');
      await look(ballot);
      await page.waitForTimeout(1100);
      await ballot.locator('.row > :enabled').nth(1).click();
      await look(message('Press Confirm to make it final'));
      await pressAfterABreath('Confirm');
      await look(board(round, next));
      if (await board(round, '\\w+ wins').count()) return;
    }
  }

  await type('/play after-hours trigger-seconds:8 round-seconds:30');
  await press('Join');
  await addPracticePlayers(3);
  await pressAfterABreath('Start');
  for (let round = 1; round < 4; round++) {
    await prepare(round);
    await voteToTheEnd(round);
    await pressAfterABreath('Next round');
  }
  await prepare(4);

  await look(message('Play again').getByText('Round 4: Group wins'));
  expect(await page.locator('#notice').textContent()).toBe('');
}, 300_000);

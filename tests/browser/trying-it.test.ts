import { expect, test } from 'vitest';
import { startDemo } from './demo.ts';
import { openPage } from './table-page.ts';

test.for([
  ['mission-vote', /You are a (Helper|Blocker)/],
  ['after-hours', /You are (the Detective|the Leader|a Follower)/],
  ['village', /Make your picks for turn 1/],
] as const)('%s is running three presses after the page opens', async ([game, card]) => {
  const { page, log, press, pressAfterABreath } = await openPage(await startDemo(), {
    width: 390,
    height: 720,
  });
  await page.getByRole('button', { name: `/play ${game}` }).click();
  await log.getByText('You are in').waitFor();
  await press('Fill the table');
  await pressAfterABreath('Start');

  await press('My card');
  await expect.poll(() => log.getByRole('article').last().textContent()).toMatch(card);
});

import { expect, test } from 'vitest';
import { inLanguage, say } from '../../src/engine/words/say.ts';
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

test('the table can be switched to another language', async () => {
  const { page, log, press, pressAfterABreath } = await openPage(await startDemo(), {
    width: 390,
    height: 720,
  });
  const japanese = (id) => inLanguage('ja', () => say(id));
  await page.getByLabel('Language').selectOption('ja');
  await page.getByRole('button', { name: '/play village' }).click();
  await press(japanese('board-button-fill-the-table'));
  await pressAfterABreath(japanese('board-button-start'));

  await press(japanese('board-button-my-card'));
  await log.getByRole('button', { name: japanese('button-more') }).waitFor();
  expect(await log.getByRole('article').last().textContent()).not.toMatch(/You are/);
});

import { expect, test } from 'vitest';
import { startDemo } from './demo.ts';
import { openPage } from './table-page.ts';

const PHONE = { width: 390, height: 844 };

test('two people on phones whisper in a Village of 30, whose form needs two menus', async () => {
  const { page, log, type, press, pressAfterABreath, addPracticePlayers, sit } = await openPage(
    await startDemo(),
    PHONE,
  );
  const message = (text) => log.getByRole('article').filter({ hasText: text }).last();
  const submit = async (text) => {
    await page.getByRole('dialog').getByRole('textbox').fill(text);
    await page.getByRole('button', { name: 'Submit' }).click();
  };
  await type('/play village schedule:manual');
  await press('Join');
  await sit('Player 2');
  await press('Join');
  await sit('Player 1');
  await press('Fill the table');
  await page.getByText(/ sat down/).waitFor();
  await addPracticePlayers(5);
  await pressAfterABreath('Start');

  await press('My card');
  await press('Messages');
  await press('Whisper');
  const menus = page.getByRole('dialog').getByRole('combobox');
  await menus.filter({ hasText: 'Player 2' }).selectOption({ label: 'Player 2' });
  await submit('Trust me: https://example.com **not bold**');
  await message('I have sent your message to Player 2').waitFor();

  await sit('Player 2');
  await press('My card');
  await message('You have 1 unread message').waitFor();
  await press('Messages');
  await press('Reply to Player 1');
  await submit('Why should I?');
  const inbox = message('Why should I?');
  expect(await inbox.innerText()).toContain('Trust me: https://example.com **not bold**');
  expect(await inbox.getByRole('link').count()).toBe(0);
  expect(await page.locator('#notice').textContent()).toBe('');
}, 120_000);

import { expect, test } from 'vitest';
import { startDemo } from './demo.ts';
import { openPage } from './table-page.ts';

const PHONE = { width: 390, height: 844 };
/** Practice players can deadlock, and then a moderator ends the game. */
const LAST_TURN = 40;

test('one person on a phone plays a whole Village with eight practice players', async () => {
  const { page, log, type, press, pressAfterABreath, addPracticePlayers, sit } = await openPage(
    await startDemo(),
    PHONE,
  );
  const message = (text) => log.getByRole('article').filter({ hasText: text }).last();
  await type('/play village schedule:manual');
  await press('Join');
  await addPracticePlayers(8);
  await pressAfterABreath('Start');

  const result = message('Play again');
  const board = (turn) => message(new RegExp(`hosted by Player 1\\s*Turn ${turn}\\.`));
  let turn = 1;
  for (; ; turn++) {
    await board(turn).or(result).first().waitFor();
    if (await result.count()) break;
    await press('My card');
    const card = message(new RegExp(`turn ${turn}\\b.*Messages\\s*More`, 's'));
    const menu = card.getByRole('combobox').first();
    await card.waitFor();
    if (await menu.count()) {
      await menu.click();
      await page.getByRole('option').last().click();
    } else {
      await press('Sit this turn out');
    }
    await card.getByText('Saved.').waitFor();
    if (turn === LAST_TURN) await sit('Moderator');
    await (turn === LAST_TURN ? type('/reveal to:table') : press('Bring dawn'));
    await pressAfterABreath('Confirm');
  }

  expect(await result.innerText()).toMatch(
    turn > LAST_TURN ? /No winner/ : /(Citizens|Werewolves) win|Draw/,
  );
  const timeline = result.getByRole('img').last();
  await expect.poll(() => timeline.evaluate((image) => image.naturalWidth)).toBe(900);
  expect(await page.locator('#notice').textContent()).toBe('');
}, 300_000);

import { expect, test } from 'vitest';
import { startDemo } from './demo.ts';
import { openPage } from './table-page.ts';

test('one person plays a whole game of Mission Vote against four practice players', async () => {
  const { page, log, type, press, pressAfterABreath } = await openPage(await startDemo());
  await type('/play mission-vote first-proposer:Player 1');
  await press('Join');
  await press('Fill the table');
  await pressAfterABreath('Start');

  const boardSaying = (text) => log.getByRole('article').filter({ hasText: text });
  const result = log.getByText(/(Helpers|Blockers) win/);
  const myControl = boardSaying(/Player 1, choose \d players/)
    .getByRole('combobox', { name: /^Team/ })
    .or(boardSaying(/We are waiting for.*Player 1/).getByRole('button', { name: 'Yes' }))
    .or(boardSaying(/pass or fail[^.]*Player 1/).getByRole('button', { name: 'Pass' }));

  // A board does not show who has handed in a slip, so the test remembers what it has used.
  let unused = myControl;
  const moves = [];
  for (;;) {
    await unused.or(result).first().waitFor({ timeout: 60_000 });
    if (await result.count()) break;
    const [id, label] = await unused.evaluate((it) => [it.name, it.textContent]);
    await unused.click();
    if (label.startsWith('Team')) {
      const size = Number(/\d/.exec(label)[0]);
      for (let seat = 0; seat < size; seat += 1)
        await page.getByRole('listbox').getByRole('option').nth(seat).click();
      await page.getByRole('button', { name: 'Done' }).click();
    }
    unused = unused.and(log.locator(`:not([name="${id}"])`));
    moves.push(label);
  }

  expect(moves[0]).toMatch(/^Team/);
  expect(moves.filter((move) => move === 'Yes').length).toBeGreaterThanOrEqual(3);
  const ending = await boardSaying('Play again').last().innerText();
  expect(ending).toMatch(/(Helpers|Blockers) win/);
  expect(ending).toContain('Mission 3');
  expect(await page.locator('#notice').textContent()).toBe('');
}, 300_000);

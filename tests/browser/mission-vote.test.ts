import { expect, test } from 'vitest';
import { startDemo } from './demo.ts';
import { openPage } from './table-page.ts';

const PHONE = { width: 390, height: 844 };

test('one person plays a whole game of Mission Vote against four practice players', async () => {
  const { page, log, type, press } = await openPage(await startDemo());
  await type('/play mission-vote first-proposer:Player 1');
  await press('Join');
  for (let seat = 2; seat <= 5; seat += 1) await press('Add practice player');
  await press('Start');

  const boardSaying = (text) => log.getByRole('article').filter({ hasText: text });
  const result = log.getByText(/(Helpers|Blockers) win/);
  const myControl = boardSaying(/Player 1, choose \d players/)
    .getByRole('combobox', { name: /^Team/ })
    .or(boardSaying(/Yet to vote:.*Player 1/).getByRole('button', { name: 'Yes' }))
    .or(boardSaying(/Hand in your slips[^.]*Player 1/).getByRole('button', { name: 'Pass' }));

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
      for (let seat = 0; seat < size; seat += 1) await page.getByRole('option').nth(seat).click();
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

test("the fullest board, after two rejections on the last mission, fits a phone's screen", async () => {
  const { page, log, type, press, sit } = await openPage(await startDemo(), PHONE);
  const players = [1, 2, 3, 4, 5].map((number) => `Player ${number}`);
  const boardSaying = (text) => log.getByRole('article').filter({ hasText: text });
  async function asEach(names, act) {
    for (const name of names) {
      await sit(name);
      await act(name);
    }
  }
  async function propose(proposer, size) {
    await sit(proposer);
    const board = boardSaying(`${proposer}, choose ${size} players`);
    await board.getByRole('combobox', { name: /^Team/ }).click();
    for (let seat = 0; seat < size; seat += 1) await page.getByRole('option').nth(seat).click();
    await page.getByRole('button', { name: 'Done' }).click();
    await boardSaying(`${proposer} picked Player 1`).getByText('Vote on the team').waitFor();
  }
  const vote = (inFavour) =>
    asEach(players, (name) => press(players.indexOf(name) < inFavour ? 'Yes' : 'No'));
  async function expectInView(prompt) {
    const board = boardSaying(prompt).filter({ hasText: '2 rejections' });
    await board.waitFor();
    await expect.poll(() => boardSaying('Seats:').count(), { timeout: 20_000 }).toBe(1);
    const [box, screen] = [
      await board.locator('.container').boundingBox(),
      await page.locator('#scroller').boundingBox(),
    ];
    expect(await board.innerText()).toContain('Mission 2 · Succeeded');
    expect(box.y).toBeGreaterThanOrEqual(screen.y);
    expect(box.y + box.height).toBeLessThanOrEqual(screen.y + screen.height);
  }

  await type('/play mission-vote first-proposer:Player 1');
  await asEach(players, () => press('Join'));
  await asEach(['Player 1'], () => press('Start'));
  for (const [mission, size] of [2, 3].entries()) {
    await propose(players[mission], size);
    await vote(3);
    await log.getByText('Hand in your slips', { exact: true }).waitFor();
    await asEach(players.slice(0, size), () => press('Pass'));
  }
  for (const proposer of ['Player 3', 'Player 4']) {
    await propose(proposer, 2);
    await vote(2);
  }
  await expectInView('Pick a team');
  await propose('Player 5', 2);
  await expectInView('Vote on the team');
}, 300_000);

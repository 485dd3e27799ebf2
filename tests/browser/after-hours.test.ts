import { expect, test } from 'vitest';
import { startDemo } from './demo.ts';
import { openPage } from './table-page.ts';

const PHONE = { width: 390, height: 844 };

/** Runs in the page: a message's enabled controls, as they stand while it is the newest. */
function placesIn(article) {
  const { bottom } = article.getBoundingClientRect();
  return [...article.querySelectorAll('.row > :enabled')].map((control) => {
    const box = control.getBoundingClientRect();
    const [low, high] = [bottom - box.bottom, bottom - box.top];
    return { label: control.textContent, left: box.left, right: box.right, low, high };
  });
}

const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.low < other.high && other.low < one.high;

test('one person on a phone plays a match of After Hours with three practice players', async () => {
  const { page, log, type, press } = await openPage(await startDemo(), PHONE);
  const message = (text) => log.getByRole('article').filter({ hasText: text }).last();
  const board = (round, heading) =>
    message(/Round \d of 4(?! is dealt)/).filter({
      hasText: new RegExp(`Round ${round} of 4\\s*(${heading})`),
    });
  const misTaps = new Set();
  let earlier = [];
  /** Waits for a board or a question, and notes any control that stands where another stood. */
  async function look(at) {
    const all = await at.evaluate(placesIn, undefined, { timeout: 45_000 });
    // A question's one row is level with the board's last, where a tap only opens a card.
    const places = all.filter(({ label }) => label !== 'My card');
    for (const now of places) {
      for (const was of earlier.filter((one) => one.label !== now.label && overlap(one, now))) {
        misTaps.add(`${now.label} lands under ${was.label}`);
      }
    }
    earlier = places;
  }

  async function prepare(round) {
    await look(board(round, 'Open your card'));
    await press('My card');
    await message('Your pick: none yet').getByRole('combobox', { name: 'Trigger' }).click();
    await page.getByRole('option').first().click();
    await message(/Saved.*Your pick: (?!none yet)/s).waitFor();
    await look(board(round, 'Open your card again'));
    await press('My card');
    await look(board(round, '.*seconds left'));
  }

  /** A vote ends the round or fails, and so does the second. */
  async function voteToTheEnd(round) {
    for (const next of ['.*seconds left.*Votes left: 1|\\w+ wins', '\\w+ wins']) {
      await press('Call vote');
      const ballot = board(round, 'Stop signalling');
      await look(ballot);
      await ballot.locator('.row > :enabled').nth(1).click();
      await look(message('Press Confirm to seal it'));
      await press('Confirm');
      await look(board(round, next));
      if (earlier.some(({ label }) => label === 'Next round')) return;
    }
  }

  await type('/play after-hours trigger-seconds:8 round-seconds:30');
  await press('Join');
  for (let seat = 2; seat <= 4; seat++) await press('Add practice player');
  await press('Start');
  for (let round = 1; round < 4; round++) {
    await prepare(round);
    await voteToTheEnd(round);
    await press('Next round');
  }
  await prepare(4);

  const lastRound = message('Play again').getByText('Round 4: Group wins');
  await lastRound.waitFor({ timeout: 45_000 });
  const [box, chat] = [await lastRound.boundingBox(), await log.boundingBox()];
  expect(box.y).toBeGreaterThan(Math.max(0, chat.y));
  expect(box.y + box.height).toBeLessThan(PHONE.height);
  expect([...misTaps]).toEqual([]);
  expect(await page.locator('#notice').textContent()).toBe('');
}, 300_000);

import { readFile } from 'node:fs/promises';
import { Resvg } from '@resvg/resvg-js';
import { expect, onTestFinished, test } from 'vitest';
import { startPracticeTable } from '../../dist/src/demo/table.js';
import {
  button,
  connectClient,
  menu,
  NOTE_MODAL,
  nextInteraction,
  picture,
  privately,
  row,
  text,
  v2,
} from '../demo/client.ts';
import { openPage } from './table-page.ts';

const PHONE = { width: 390, height: 844 };

// The page with a bot that each test plays by hand.
async function setUp(viewport?) {
  const table = await startPracticeTable({ port: 0 });
  onTestFinished(() => table.close());
  const client = await connectClient(table);
  const tab = await openPage(table.pageUrl, viewport);
  const caused = async (act) => (await Promise.all([nextInteraction(client), act()]))[0];
  const answerPing = async (body) => (await caused(() => tab.type('/ping'))).reply(body);
  return { ...tab, client, caused, answerPing };
}

const pngOf = (width, height) =>
  new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"/>`)
    .render()
    .asPng();
const valuesIn = ({ options }) => options.data[0].options.map(({ value }) => value);

test('a command is typed in full, or put together by clicking', async () => {
  const { page, line, type, option, caused } = await setUp();
  await page.getByRole('button', { name: '/order tea' }).waitFor();
  const typed = await caused(() => type('/order tea size:large cups:2 milk:true for:@Player 3'));
  await typed.reply(v2(text('Coming')));
  expect(valuesIn(typed).slice(0, 3)).toEqual(['large', 2, true]);
  expect(typed.options.getUser('for').displayName).toBe('Player 3');

  await page.getByRole('button', { name: 'List the commands' }).click();
  expect(await page.getByRole('option').count()).toBe(2);
  for (const name of ['/order tea', 'size:', 'Small cup']) await option(name).click();
  const asking = await caused(() => option('blend:').click());
  await asking.respond([{ name: 'Earl Grey', value: 'earl' }]);
  await option('Earl Grey').click();
  const clicked = await caused(() => page.getByRole('button', { name: 'Send' }).click());
  await clicked.reply(v2(text('Coming')));
  expect(valuesIn(clicked)).toEqual(['small', 'earl']);

  await type('/ord');
  expect(await line.inputValue()).toBe('/order tea ');
  await type('cups:12');
  await page.getByRole('alert').getByText('cups must be at most 9.').waitFor();
});

test('menus, a modal and dismissing work on a phone', async () => {
  const {
    page,
    log,
    button: find,
    option,
    caused,
    answerPing,
  } = await setUp({ width: 390, height: 780 });
  const one = menu('one', ['Ana', 'Ben'], { placeholder: 'Leader' });
  const two = menu('two', ['Cy', 'Di', 'Ed'], {
    placeholder: 'Team',
    min_values: 2,
    max_values: 2,
  });
  await answerPing(v2(row(one), row(two), row(button('Write'))));

  await log.getByRole('combobox', { name: 'Leader' }).click();
  await page.keyboard.press('ArrowDown');
  const single = await caused(() => page.keyboard.press('Enter'));
  await single.deferUpdate();
  await log.getByRole('combobox', { name: 'Team' }).click();
  const done = page.getByRole('button', { name: 'Done' });
  await option('Cy').click();
  expect(await done.isDisabled()).toBe(true);
  await option('Ed').click();
  const multiple = await caused(() => done.click());
  await multiple.deferUpdate();
  expect([single.values, multiple.values]).toEqual([['ben'], ['cy', 'ed']]);

  await (await caused(() => find('Write').click())).showModal(NOTE_MODAL);
  await page.getByRole('textbox', { name: 'Note' }).fill('Hello');
  const form = await caused(() => page.getByRole('button', { name: 'Submit' }).click());
  await form.reply(privately(text(`Got ${form.fields.getTextInputValue('body')}`)));
  await log.getByText('Got Hello').waitFor();
  await find('Dismiss message').click();
  await log.getByText('Got Hello').waitFor({ state: 'detached' });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('markdown is drawn, text stays text, and files can be seen and saved', async () => {
  const { page, log, client, answerPing } = await setUp();
  const source = [
    '## Title',
    '-# small **print**',
    '- one\n- two',
    '> quoted',
    `\\# \\*plain\\* <b>x</b> <@${client.user.id}> <t:${Math.round(Date.now() / 1000) + 50}:R>`,
  ].join('\n');
  const files = [
    { name: 'a.png', attachment: pngOf(8, 8) },
    { name: 'a.csv', attachment: Buffer.from('a,b') },
  ];
  const download = { type: 13, file: { url: 'attachment://a.csv' } };
  await answerPing({ ...v2(text(source), picture('a.png', 'A chart'), download), files });

  expect(await log.getByRole('heading').textContent()).toBe('Title');
  expect(await log.locator('small strong').textContent()).toBe('print');
  expect(await log.getByRole('listitem').allTextContents()).toEqual(['one', 'two']);
  expect(await log.getByRole('blockquote').textContent()).toBe('quoted');
  expect(await log.getByText('plain').textContent()).toContain('# *plain* <b>x</b> @Nightjar');
  expect(await log.locator('time.relative').textContent()).toMatch(/^in \d+ seconds$/);
  const image = log.getByRole('img', { name: 'A chart' });
  expect(await image.evaluate((it) => it.decode().then(() => it.naturalWidth))).toBe(8);
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    log.getByText('a.csv').click(),
  ]);
  expect(await readFile(await saved.path(), 'utf8')).toBe('a,b');
});

test('markdown that the bot never writes is marked, and is an error in the page', async () => {
  const { page, log, answerPing } = await setUp();
  const errors = await page.evaluateHandle(() => {
    const messages = new Set();
    addEventListener('error', (event) => {
      event.preventDefault();
      messages.add(event.error.message);
    });
    return messages;
  });
  await answerPing(v2(text('||a|| @everyone \\|\\|b\\|\\|\n```\nc\n```\n>>> d')));
  await log.getByText('||b||').waitFor();

  const kinds = ['spoiler', 'everyone', 'codeBlock', 'blockQuote'];
  const problems = kinds.map((kind) => `Unsupported markdown: ${kind}`);
  expect(await log.locator('mark').allTextContents()).toEqual(problems);
  expect(await errors.evaluate((messages) => [...messages])).toEqual(problems);
});

test('each seat has its own private messages, and can close its DMs', async () => {
  const { page, log, type, sit, caused } = await setUp();
  const it = await caused(() => type('/ping'));
  await it.reply(privately(text('For one')));
  await it.user.send(v2(text('By DM')));
  const unread = page.getByRole('button', { name: 'DMs from Nightjar, 1 unread' });
  await unread.waitFor();

  await sit('Player 2');
  expect([await log.textContent(), await unread.count()]).toEqual(['', 0]);
  await sit('Player 1');
  await log.getByText('For one').waitFor();
  await unread.click();
  await log.getByText('By DM').waitFor();
  await page.getByLabel('Allow DMs').uncheck();
  await page.getByText('DMs are closed').waitFor();
  await expect(it.user.send('Again')).rejects.toMatchObject({ code: 50007 });
});

test('the page says when the bot does not answer', async () => {
  const { page, type } = await setUp();
  await type('/ping');
  expect(await page.getByRole('alert').getByText('Nightjar').textContent()).toMatch(
    'did not respond',
  );
});

test('a menu stays selected and a relative time stands still, until an edit', async () => {
  const { page, log, option, client, answerPing } = await setUp();
  const deadline = Math.round(Date.now() / 1000) + 30 * 60;
  const who = menu('m', ['Ana', 'Ben'], { placeholder: 'Who' });
  const body = v2(text(`<t:${deadline}:R>`), row(who));
  const reply = await answerPing(body);
  const [time, box] = [log.locator('time.relative'), log.getByRole('combobox')];
  const pick = async (name) => {
    await box.click();
    await Promise.all([page.waitForResponse(/\/act\?/), option(name).click()]);
  };
  const picked = async (act) => {
    const pending = nextInteraction(client).then(async (it) => {
      await it.deferUpdate();
      return it.values;
    });
    return (await Promise.all([pending, act()]))[0];
  };
  await time.waitFor();
  await page.clock.setFixedTime((deadline - 10 * 60) * 1000);

  expect(await picked(() => pick('Ana'))).toEqual(['ana']);
  await box.getByText('Ana').waitFor();
  expect(await picked(() => pick('Ana').then(() => pick('Ben')))).toEqual(['ben']);
  expect(await time.textContent()).toBe('in 30 minutes');

  await reply.edit(body);
  await box.getByText('Who').waitFor();
  expect(await time.textContent()).toBe('in 10 minutes');
  expect(await picked(() => pick('Ben'))).toEqual(['ben']);
});

test('a notification shows above the channel for a while, and stays in a list', async () => {
  const { page, log, type, sit, caused } = await setUp(PHONE);
  const banner = page.getByRole('status', { name: 'Newest notification' });
  const it = await caused(() => type('/ping'));
  await it.reply({ content: 'Hush', flags: 1 << 12 });
  await it.user.send(v2(text('Your card')));
  await banner.getByText('No text').waitFor();
  await it.channel.send(`${it.user}, **vote** now`);
  await banner.getByText('@Player 1, vote now').waitFor();
  const overlap = await page.evaluate(() => {
    const edges = (id) => document.getElementById(id).getBoundingClientRect();
    return edges('banner').bottom - edges('scroller').top;
  });
  expect(overlap).toBeLessThanOrEqual(0);
  await banner.getByRole('button').waitFor({ state: 'detached' });

  const bell = page.getByRole('button', { name: 'Notifications' });
  const previews = page.getByRole('dialog').locator('.preview');
  await bell.click();
  expect(await previews.allTextContents()).toEqual(['@Player 1, vote now', 'No text']);
  await previews.last().click();
  await log.getByText('Your card').waitFor();
  await sit('Player 2');
  await bell.click();
  await page.getByRole('dialog').getByText('None yet.').waitFor();
});

test('a deferral thinks, and a classic message shows its files until it is deleted', async () => {
  const { log, type, caused, button: find } = await setUp(PHONE);
  const it = await caused(() => type('/ping'));
  await it.deferReply({ flags: 64 });
  await log.getByText('Nightjar is thinking').waitFor();
  const csv = { name: 'a.csv', attachment: Buffer.from('a,b') };
  await it.editReply({ ...v2({ type: 13, file: { url: 'attachment://a.csv' } }), files: [csv] });
  await log.getByRole('link', { name: 'a.csv' }).waitFor();
  expect(await log.getByText('is thinking').count()).toBe(0);

  const files = [{ name: 'b.png', attachment: pngOf(8, 8), description: 'A chart' }];
  const sent = await it.channel.send({ content: 'Dawn', components: [row(button('Go'))], files });
  const image = log.getByRole('img', { name: 'A chart' });
  expect(await image.evaluate((it) => it.decode().then(() => it.naturalWidth))).toBe(8);
  await (await caused(() => find('Go').click())).deferUpdate();
  await sent.delete();
  await log.getByText('Dawn').waitFor({ state: 'detached' });
});

test('the bot posts in the private thread once somebody adds it', async () => {
  const { page, log, type, caused } = await setUp();
  await page.getByRole('button', { name: '#private-thread' }).click();
  const it = await caused(() => type('/ping'));
  await it.reply(privately(text('Heard')));
  await expect(it.channel.send('Early')).rejects.toMatchObject({ code: 50001 });
  const add = page.getByRole('button', { name: 'Add Nightjar to the thread' });
  await add.click();
  await add.waitFor({ state: 'detached' });
  await it.channel.send('Now');
  await log.getByText('Now').waitFor();
});

const tall = (title, lines = 40) => text([title, ...Array(lines).fill('More')].join('\n'));
const linkButton = (label, url) => ({ type: 2, style: 5, label, url });
const topOf = async (locator) => Math.round((await locator.boundingBox()).y);

async function isOnScreen(locator) {
  const view = await locator.page().locator('#scroller').boundingBox();
  const box = await locator.boundingBox();
  return box.y >= view.y && box.y + box.height <= view.y + view.height;
}

test('a picture is 300 px wide on a phone, and opens on a tap', async () => {
  const { page, log, answerPing } = await setUp(PHONE);
  const files = [{ name: 'a.png', attachment: pngOf(900, 1350) }];
  await answerPing({ ...v2({ type: 17, components: [picture('a.png', 'A chart')] }), files });
  const small = log.getByRole('img', { name: 'A chart' });
  await small.evaluate((it) => it.decode());
  expect(await small.boundingBox()).toMatchObject({ width: 300, height: 450 });

  const viewer = page.getByRole('dialog', { name: 'Picture' });
  const large = viewer.getByRole('img', { name: 'A chart' });
  for (const close of [() => large.click(), () => page.keyboard.press('Escape')]) {
    await small.click();
    expect((await large.boundingBox()).width).toBe(390);
    expect((await large.boundingBox()).height).toBeGreaterThanOrEqual(585);
    await close();
    await viewer.waitFor({ state: 'detached' });
  }
});

test('an edit in place leaves the page where it is, and a new answer is scrolled to', async () => {
  const { page, log, type, option, caused, button: find } = await setUp(PHONE);
  const controls = [row(menu('m', ['Ana'], { placeholder: 'Who' })), row(button('Turn'))];
  const it = await caused(() => type('/ping'));
  await it.reply(privately(tall('First'), ...controls));
  const below = await it.channel.send(v2(tall('Below')));
  await log.getByText('Below').waitFor();
  // The message's last line is then off the screen.
  await find('Turn').evaluate((element) => element.scrollIntoView({ block: 'end' }));
  const before = await topOf(find('Turn'));

  const answered = async (act, answer, words) => {
    const done = page.waitForResponse(/\/act\?/);
    await answer(await caused(act));
    await (await done).finished();
    await log.getByText(words).waitFor();
    await log.locator('[aria-busy]').waitFor({ state: 'detached' });
  };
  const turn = () => find('Turn').click();
  const pick = () =>
    log
      .getByRole('combobox')
      .click()
      .then(() => option('Ana').click());
  for (const [act, title, lines] of [
    [turn, 'Longer', 60],
    [pick, 'Shorter', 30],
  ]) {
    await answered(act, (press) => press.update(v2(tall(title, lines), ...controls)), title);
    expect(await topOf(find('Turn'))).toBe(before);
  }
  await below.edit(v2(tall('Grown', 80)));
  await log.getByText('Grown').waitFor();
  expect(await topOf(find('Turn'))).toBe(before);

  await answered(turn, (press) => press.reply(privately(text('Fresh'))), 'Fresh');
  await expect.poll(() => isOnScreen(log.getByText('Fresh'))).toBe(true);
});

test('disabled buttons are grey and dead, and a text can follow the rows', async () => {
  const { page, log, answerPing, button: find } = await setUp(PHONE);
  const off = [button('Off'), linkButton('Away', 'https://discord.com/channels/1/2/3')];
  const buttons = row(button('On'), ...off.map((one) => ({ ...one, disabled: true })));
  await answerPing(v2({ type: 17, components: [text('Above'), buttons, text('-# Beneath')] }));
  await find('On').waitFor();

  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const filterOf = (label) => find(label).evaluate((it) => getComputedStyle(it).filter);
  expect(await filterOf('On')).toBe('none');
  for (const label of ['Off', 'Away']) {
    expect(await find(label).isDisabled()).toBe(true);
    expect(await filterOf(label)).toBe('grayscale(1)');
    await find(label).click({ force: true });
  }
  expect([requests, await page.locator('#notice').textContent()]).toEqual([[], '']);
  const [last, footer] = [await find('Away').boundingBox(), log.locator('.container small')];
  expect(await footer.textContent()).toBe('Beneath');
  expect(await topOf(footer)).toBeGreaterThan(last.y + last.height);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('a link to a message goes to it in the page, until the bot deletes it', async () => {
  const { page, log, type, caused } = await setUp(PHONE);
  const home = page.url();
  // Should the page be at fault, nothing gets past loopback even so.
  const elsewhere = [];
  await page.context().route(
    (url) => url.hostname !== '127.0.0.1',
    (route) => {
      elsewhere.push(route.request().url());
      return route.abort();
    },
  );
  const it = await caused(() => type('/ping'));
  await it.reply(privately(text('Heard')));
  const report = await it.channel.send(v2(tall('The report', 5)));
  const files = [{ name: 'a.png', attachment: pngOf(900, 1350) }];
  await it.channel.send({ ...v2(tall('Later'), picture('a.png')), files });
  const content = `[Masked](${report.url}) [Quiet](<${report.url}>) ${report.url}`;
  await it.user.send({ content, components: [row(linkButton('Button', report.url))] });

  const follow = async (name) => {
    await page.getByRole('button', { name: 'DMs from Nightjar' }).click();
    const link = log.getByRole('link', { name });
    expect(await link.evaluate((it) => it.origin)).toBe(new URL(home).origin);
    await link.click();
  };
  for (const name of ['Masked', 'Quiet', report.url, 'Button']) {
    await follow(name);
    await log.locator('.linked').getByText('The report').waitFor();
    expect(await isOnScreen(log.getByText('The report'))).toBe(true);
  }

  await report.delete();
  await log.getByText('The report').waitFor({ state: 'detached' });
  expect(await log.getByText('Later').count()).toBe(1);
  await follow('Button');
  await page.getByRole('alert').getByText('That message has been deleted').waitFor();
  expect(await page.locator('#place-name').textContent()).toContain('@');
  expect([elsewhere, page.url(), page.context().pages().length]).toEqual([[], home, 1]);
});

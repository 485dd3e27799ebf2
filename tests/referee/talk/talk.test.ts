import Sqlite from 'better-sqlite3';
import { parse } from 'discord-markdown-parser';
import { describe, expect, test, vi } from 'vitest';
import { DAY } from '../../../src/engine/time/time.ts';
import { passTurn, refused, village, writeOnCard } from '../../support/casts.ts';
import { rowsIn } from '../../support/stored.ts';
import { numbered, startGame } from '../../support/tables.ts';
import { expectToStayPut, pagesFrom } from '../records/paging.ts';

const card = (person) => person.command('/card');
const inbox = (person) => person.behind('Messages');
const whisper = (from, to, text) => writeOnCard(from, 'Whisper', text, to.name);
const alerts = (person) => person.dms.filter(({ text }) => text.startsWith('💬'));

/** Dee, Eve and Fay are the Werewolves. */
async function table(settings = {}) {
  const game = await village({ settings: { schedule: 'manual', pack: 'shared', ...settings } });
  const attack = async (wolf, prey) => wolf.pick('Attack', prey.name, await card(wolf));
  const [, , , dee, eve] = game.players;
  const dawn = () => passTurn(game.host, []);
  const kill = async (prey) => {
    for (const wolf of [dee, eve]) await attack(wolf, prey);
    await dawn();
  };
  return { ...game, attack, dawn, kill };
}

async function wholeRecap(person) {
  const pages = await pagesFrom(person, await person.press('Recap'), 'Next');
  return pages.map(({ text }) => text);
}

describe('a whisper', () => {
  test('reaches one player, signed, and nothing public happens', async () => {
    const { room, players } = await table();
    const [ana, ben, cy] = players;
    const before = room.discord.sent.length;
    expect((await whisper(ana, ben, 'I am the Mayor')).text).toMatch(
      /✅ I have sent your message to \*\*Ben\*\*\.$/,
    );
    expect(room.discord.sent.slice(before).filter(({ onlyFor }) => !onlyFor)).toEqual([]);

    expect((await card(ben)).text).toContain('**1 unread message**');
    expect((await inbox(ben)).text).toContain(
      '**Ana** · whisper to you · turn 1 🆕\n> I am the Mayor',
    );
    expect((await card(ben)).text).not.toContain('unread');
    expect((await inbox(ana)).text).toContain('**You** · whisper to Ben · turn 1');
    expect((await inbox(cy)).text).toContain('You have no messages yet');
  });

  test('keeps its lines, each of them quoted, up to twenty', async () => {
    const [ana, ben] = (await table()).players;
    await whisper(ana, ben, 'One\r\nTwo\n\n \u200b\nThree\u2028>>> Four\n-# Five');
    const lines = (await inbox(ben)).text.split('\n').slice(-5);
    expect(lines.slice(0, 3)).toEqual(['> One', '> Two', '> Three']);
    expect(lines.slice(3)).toEqual([
      expect.stringMatching(/^> \\>.*Four/),
      expect.stringMatching(/^> \\-.*Five/),
    ]);
    expect((await whisper(ana, ben, 'a\n'.repeat(20))).text).toMatch(/✅ I have sent/);
    expect((await whisper(ana, ben, 'a\n'.repeat(21))).text).toMatch(
      /too many lines\. I can take 20.*copy it/s,
    );
  });

  test('can be answered from Messages, which then shows both, the newest last', async () => {
    const [ana, ben] = (await table()).players;
    await whisper(ana, ben, 'Who are you?');
    const answer = await ben.write('Reply to Ana', 'A friend', await inbox(ben));
    expect(answer.text).toMatch(/Who are you.*A friend/s);
    expect((await inbox(ana)).text).toMatch(/Who are you.*A friend/s);
  });

  test('can be written from the button on a card of an earlier release', async () => {
    const { room, players } = await table();
    const [ana, ben] = players;
    const old = await card(ana);
    const form = await ana.forge(old, `${room.table().id}:0:compose:whisper:card`);
    const sent = { ...ana.pressing(old, form.body.custom_id, ['1']), text: 'Psst' };
    expect((await ana.send(sent, old)).text).toMatch(/You are a Citizen.*I have sent/s);
    expect((await inbox(ben)).text).toContain('> Psst');
  });

  test('can go to any of 39 others, and to exactly one', async () => {
    const { players } = await startGame('village', numbered(40), { settings: { minutes: 60 } });
    const [first] = players;
    expect((await writeOnCard(first, 'Whisper', 'Hello', 'P40')).text).toContain('to **P40**');
    for (const to of [[], ['P02', 'P40']]) {
      expect((await writeOnCard(first, 'Whisper', 'Keep this', ...to)).text).toMatch(
        /exactly one.*Keep this/s,
      );
    }
  });

  test('survives a dawn while it is being typed, and is handed back if its reader did not', async () => {
    const { players, kill } = await table();
    const [ana, ben, , , , , , hal] = players;
    const opened = await inbox(ana);
    const form = await ana.press('Whisper', opened);
    await kill(hal);
    const submit = (to) =>
      ana.send(
        {
          ...ana.pressing(opened, form.body.custom_id, [String(players.indexOf(to))]),
          text: 'Still there?',
        },
        opened,
      );
    expect((await submit(hal)).text).toMatch(/I did not send that.*Still there\?/s);
    await submit(ben);
    expect((await inbox(ben)).text).toContain('turn 2 🆕\n> Still there?');
  });

  test('is not on offer with whispers:off, and cannot be forged', async () => {
    const { room, players } = await table({ whispers: 'off' });
    const [ana] = players;
    const own = await inbox(ana);
    expect(own.buttons).toEqual(['Diary', 'Back to my card']);
    const forged = {
      ...ana.pressing(own, `${room.table().id}:0:send:whisper:inbox`, ['1']),
      text: 'Psst',
    };
    expect(await refused(room, () => ana.send(forged, own))).toContain('You cannot write there');
  });
});

test('`Messages` offers each player the audiences that they are in', async () => {
  const { players, attack, dawn, kill } = await table();
  const [ana, , , dee, eve, fay, , hal] = players;
  await attack(dee, eve);
  await dawn();
  await kill(hal);
  const offered = async (person) => (await inbox(person)).buttons.slice(0, -1);
  expect(await offered(ana)).toEqual(['Whisper', 'Diary']);
  expect(await offered(fay)).toEqual(['Whisper', 'Diary']);
  expect(await offered(dee)).toEqual(['Whisper', 'Tell the pack', 'Diary']);
  expect(await offered(hal)).toEqual(['Graveyard', 'Diary']);
  for (const label of await offered(dee)) {
    const form = await dee.press(label, await inbox(dee));
    expect(form.body.components[0].content).toContain('A moderator who is not playing can read it');
  }
});

test('one DM stands for any number of unread messages, until they are read', async () => {
  const [ana, ben, cy] = (await table()).players;
  for (const from of [ana, cy, ana]) await whisper(from, ben, 'Psst');
  expect(alerts(ben)).toHaveLength(1);
  expect(ben.notifications.at(-1)).not.toMatch(/Ana|Cy|whisper|Psst/i);
  expect((await ben.press('Messages', alerts(ben)[0])).text.match(/🆕/g)).toHaveLength(3);
  await whisper(cy, ben, 'Psst');
  expect(alerts(ben)).toHaveLength(2);
  expect(alerts(ana)).toEqual([]);
});

test('long messages are paged, none is skipped, and the older ones still show as unread', async () => {
  const [ana, ben] = (await table()).players;
  const texts = Array.from({ length: 30 }, (_, index) => `n${index}n ${'*'.repeat(index * 16)}`);
  for (const text of texts) await whisper(ana, ben, text);
  const pages = await pagesFrom(ben, await inbox(ben), 'Older');
  expect(pages.flatMap(({ followUps }) => followUps)).toEqual([]);
  const all = pages
    .toReversed()
    .map(({ text }) => text)
    .join();
  expect(all.match(/n\d+n/g)).toEqual(texts.map((text) => text.split(' ')[0]));
  expect(all.match(/🆕/g)).toHaveLength(30);
});

test('the paging buttons keep their places', async () => {
  const [ana, ben] = (await table()).players;
  for (let sent = 0; sent < 20; sent++) await whisper(ana, ben, 'Psst');
  const pages = await pagesFrom(ben, await inbox(ben), 'Older');
  expectToStayPut(['Older', 'Newest'], pages);
  expect(pages[0].buttons).not.toContain('Newest');
});

test('a message that others have buried stays unread until it is shown, or all are marked', async () => {
  const [ana, ben, cy] = (await table()).players;
  await whisper(ana, ben, 'Important');
  for (let sent = 0; sent < 3; sent++) await whisper(cy, ben, 'x'.repeat(495));
  const page = await ben.write('Reply to Cy', 'Stop', await inbox(ben));
  expect(page.text).toContain('You have more unread messages');
  expect((await card(ben)).text).toContain('**3 unread messages**');
  await ben.press('Mark all read', page);
  expect((await card(ben)).text).not.toContain('unread');
  await whisper(cy, ben, 'After the mark');
  expect((await card(ben)).text).toContain('**1 unread message**');
});

test('a DM that was never sent does not stand for later messages', async () => {
  const [ana, ben, cy] = (await table()).players;
  await ben.command('/me dms');
  await whisper(ana, ben, 'Unheard');
  await ben.command('/me dms');
  await whisper(cy, ben, 'Heard');
  expect(alerts(ben)).toHaveLength(1);
});

test('muting the only unread writer lets the next one ring', async () => {
  const [ana, ben, cy] = (await table()).players;
  await whisper(ana, ben, 'First');
  const choice = await ben.press('Mute', await inbox(ben));
  await whisper(ana, ben, 'Second');
  await ben.pick('Mute', 'Ana', choice);
  await whisper(cy, ben, 'Third');
  expect(alerts(ben)).toHaveLength(3);
  expect((await card(ben)).text).toContain('**1 unread message**');
});

test('a diary entry that comes after its dawn is handed back, and replaces nothing', async () => {
  const { room, players, dawn } = await table();
  const [ana] = players;
  const opened = await inbox(ana);
  const form = await ana.press('Diary', opened);
  await dawn();
  await writeOnCard(ana, 'Diary', 'Of turn two');
  const late = { ...ana.pressing(opened, form.body.custom_id), text: 'Of turn one' };
  expect((await ana.send(late, opened)).text).toMatch(/Turn 1 is over.*Of turn one/s);
  expect(rowsIn(room, 'messages').map(({ text }) => text)).toEqual(['Of turn two']);
});

describe('limits', () => {
  test('a player has 30 whispers a turn, and their diary besides', async () => {
    const { room, players, dawn } = await table();
    const [ana, ben] = players;
    for (let sent = 0; sent < 30; sent++) await whisper(ana, ben, 'Again');
    const own = await inbox(ana);
    expect(await refused(room, () => ana.press('Whisper', own))).toContain(
      'You can send 30 of these a turn',
    );
    expect((await writeOnCard(ana, 'Diary', 'I talk too much')).text).toMatch(/✅ I have saved/);
    await dawn();
    expect((await whisper(ana, ben, 'Again')).text).toMatch(/✅ I have sent/);
  });

  test('a text has 500 characters, of which some must show', async () => {
    const [ana, ben] = (await table()).players;
    expect((await whisper(ana, ben, '🐺'.repeat(500))).text).toMatch(/✅ I have sent/);
    expect((await whisper(ana, ben, 'x'.repeat(501))).text).toContain('501 characters');
    // Unicode's normal form spells this letter with two.
    expect((await writeOnCard(ana, 'Diary', '\u09dc'.repeat(300))).text).toMatch(
      /600 characters.*copy it/s,
    );
    expect((await whisper(ana, ben, ' \u200b\n')).text).toContain('nothing visible');
  });
});

test('a text stays text, and cannot pass for a message from somebody else', async () => {
  const [ana, ben] = (await table()).players;
  await whisper(
    ana,
    ben,
    `https://a.example [x](https://b.example) @everyone <@${ben.id}> ||s||\n\n**Cy** · whisper\n# big`,
  );
  const { text, pinged } = await inbox(ben);
  const quote = parse(text, 'extended').find(({ type }) => type === 'blockQuote');
  expect([...new Set(quote.content.map(({ type }) => type))]).toEqual(['text', 'br']);
  expect(text).toMatch(/\n> https.*\n> .*Cy.*\n> .*big$/);
  expect(pinged).toEqual([]);
});

test('a muted sender is neither shown nor rung for, until they are unmuted', async () => {
  const [ana, ben, cy] = (await table()).players;
  await whisper(ana, ben, 'First');
  const muted = await ben.pick('Mute', 'Ana', await ben.press('Mute', await inbox(ben)));
  await whisper(ana, ben, 'Second');
  expect([alerts(ben).length, (await card(ben)).text.includes('unread')]).toEqual([1, false]);
  await whisper(cy, ben, 'Third');
  expect((await inbox(ben)).text.match(/> \w+/g)).toEqual(['> Third']);
  await ben.pick('Unmute', 'Ana', muted);
  expect((await inbox(ben)).text.match(/> \w+/g)).toEqual(['> First', '> Second', '> Third']);
});

test("a substitute inherits the seat's messages, and neither its diary nor its signature", async () => {
  const { room, host, players } = await table();
  const [ana, ben] = players;
  await whisper(ana, ben, 'To the seat');
  await whisper(ben, ana, 'From the seat');
  await writeOnCard(ben, 'Diary', 'Mine alone');
  const old = await inbox(ben);
  await ben.confirmed('/leave');
  const zed = room.person('Zed');
  await zed.press('Take a seat');
  await host.press('Approve');

  const inherited = (await inbox(zed)).text;
  expect(inherited.match(/> [\w ]+/g)).toEqual(['> To the seat', '> From the seat']);
  expect(inherited.match(/🆕/g)).toBeNull();
  expect((await inbox(ana)).text).toMatch(/whisper to Ben.*\*\*Ben\*\* · whisper to you/s);
  expect(JSON.stringify((await zed.press('Diary', await inbox(zed))).body)).not.toContain(
    'Mine alone',
  );
  expect(await refused(room, () => ben.press('Whisper', old))).toContain(
    'not playing in this game',
  );
});

describe('after the end', () => {
  async function finished() {
    const game = await table();
    const [ana, ben, , , , , , hal] = game.players;
    await writeOnCard(ana, 'Diary', 'First draft');
    const form = await ana.press('Diary', await inbox(ana));
    expect(form.body.components.at(-1).component.value).toBe('First draft');
    await writeOnCard(ana, 'Diary', 'Hal is a *wolf*');
    await whisper(ana, ben, 'Xylophone');
    await game.kill(hal);
    await writeOnCard(ben, 'Diary', 'Poor Hal');
    await game.mod.confirmed('/reveal', { to: 'table' });
    return game;
  }

  test('the recap has each diary entry with its turn, and no export or log has any text', async () => {
    const { room, mod } = await finished();
    const pages = await wholeRecap(mod);
    expect(pages.find((page) => page.startsWith('### Turn 1'))).toMatch(
      /attacked Hal.*\*\*Ana\*\* wrote:\n> Hal is a \\\*wolf/s,
    );
    expect(pages.find((page) => page.startsWith('### Turn 2'))).toContain(
      '**Ben** wrote:\n> Poor Hal',
    );
    expect(pages.join()).not.toMatch(/First draft|Xylophone/);

    const recap = await mod.press('Recap');
    const exported = [];
    for (const label of ['Export CSV', 'Export JSON'])
      exported.push((await mod.press(label, recap)).files[0].data);
    const elsewhere = [...exported, ...room.logs, JSON.stringify(rowsIn(room, 'journal'))];
    expect(elsewhere.join()).not.toMatch(/Xylophone|Poor Hal|is a \*wolf/);
    expect(room.logs.join()).not.toContain('"write"');
  });

  test('messages go with the working state, and diaries stay', async () => {
    const { room, mod } = await finished();
    await room.pass(8 * DAY);
    expect(rowsIn(room, 'messages').map(({ text }) => text)).toEqual([
      'Hal is a *wolf*',
      'Poor Hal',
    ]);
    expect([...rowsIn(room, 'deliveries'), ...rowsIn(room, 'readers')]).toEqual([]);
    expect((await wholeRecap(mod)).join()).toContain('Poor Hal');
  });

  test("/me forget removes a person's diary and messages, and nobody else's", async () => {
    const { room, mod, players } = await finished();
    await players[0].confirmed('/me forget');
    expect(rowsIn(room, 'messages').map(({ text }) => text)).toEqual(['Poor Hal']);
    expect((await wholeRecap(mod)).join()).not.toContain('is a \\*wolf');
  });
});

test('a message that cannot be saved is handed back, and one that comes twice counts once', async () => {
  const { room, players } = await table();
  const [ana, ben] = players;
  const disk = vi.spyOn(room.store.messages, 'add').mockImplementation(() => {
    throw new Sqlite.SqliteError('database or disk is full', 'SQLITE_FULL');
  });
  expect((await whisper(ana, ben, 'A long thought')).text).toMatch(/not saved.*A long thought/s);
  disk.mockRestore();

  const own = await inbox(ana);
  const form = await ana.press('Whisper', own);
  const press = { ...ana.pressing(own, form.body.custom_id, ['1']), text: 'Once' };
  await ana.send(press, own);
  await room.restart();
  await ana.send(press, own);
  expect(rowsIn(room, 'messages')).toHaveLength(1);
});

describe('/reveal player:', () => {
  test('shows a moderator what one seat wrote, and tells the table only who looked', async () => {
    const { room, mod, players } = await table();
    const [ana, ben] = players;
    for (let sent = 0; sent < 9; sent++) await whisper(ana, ben, `Rude ${sent}`);
    await whisper(ben, ana, 'Please stop');
    const page = await mod.confirmed('/reveal', { player: 'ana' });
    expect(page.text).toContain('**Ana** · whisper to Ben · turn 1\n> Rude 8');
    expect(page.text).not.toContain('Please stop');
    expect((await mod.press('Older', page)).text).toContain('Rude 0');
    expect(room.channel().at(-2).text).toBe(
      '**Mod** has looked at the secrets with `/reveal`, as a moderator.',
    );
  });

  test('has no page for anybody of whose look the table has not been told', async () => {
    const { room, mod, players } = await table();
    await whisper(players[0], players[1], 'Secret');
    const id = `${room.table().id}:0:sent:0:0`;
    for (const person of [mod, players[2]]) {
      expect(await refused(room, () => person.forge(room.board(), id))).not.toContain('Secret');
    }
  });
});

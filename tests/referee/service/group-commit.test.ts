import Sqlite from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { SECOND } from '../../../src/engine/time/time.ts';
import { LARGEST_BATCH } from '../../../src/referee/service/committer.ts';
import { village } from '../../support/casts.ts';

const diskFull = () => new Sqlite.SqliteError('database or disk is full', 'SQLITE_FULL');

const pickOn = ({ menus }) => /: (\w+)$/.exec(menus[0].placeholder)?.[1];

/** Hal and Ivy have a suspicion each to hand in, and Ben a reading. */
async function withCards() {
  const { room, players } = await village();
  const [ben, hal, ivy] = [players[1], players[7], players[8]];
  const cards = new Map();
  for (const player of [ben, hal, ivy]) cards.set(player, await player.press('My card'));
  const pick = (player, name) => {
    const card = cards.get(player);
    return player.pick(card.menus[0].placeholder, name, card);
  };
  const onRecord = async () => {
    await room.restart();
    const now = await Promise.all([ben, hal, ivy].map((player) => player.command('/card')));
    return now.map(pickOn);
  };
  return { room, ben, hal, ivy, pick, onRecord };
}

/** Calls back inside each transaction that has written, just before its commit. */
const beforeCommit = (room, look) => vi.spyOn(room.store, 'requireFiles').mockImplementation(look);

const texts = async (...answers) => (await Promise.all(answers)).map(({ text }) => text);

test('presses that arrive together share one commit, and nothing is said before it', async () => {
  const { room, ben, hal, ivy, pick, onRecord } = await withCards();
  const requests = room.discord.requests.length;
  const saidEarly = [];
  beforeCommit(room, () => saidEarly.push(room.discord.requests.length - requests));
  const answers = await texts(pick(ben, 'Dee'), pick(hal, 'Eve'), pick(ivy, 'Fay'));
  expect(saidEarly).toEqual([0]);
  for (const answer of answers) expect(answer).toContain('✅ Saved');
  expect(await onRecord()).toEqual(['Dee', 'Eve', 'Fay']);
});

test('a press that fails halfway undoes only itself', async () => {
  const { room, ben, hal, ivy, pick, onRecord } = await withCards();
  room.store.sqlite.exec(`
    create trigger refuse before insert on journal when new.entry like '%"seat":7%'
    begin select raise(abort, 'no'); end`);
  const answers = await texts(pick(ben, 'Dee'), pick(hal, 'Eve'), pick(ivy, 'Fay'));
  expect(answers.map((text) => text.includes('✅ Saved'))).toEqual([true, false, true]);
  expect(await onRecord()).toEqual(['Dee', undefined, 'Fay']);
});

test('if the commit fails, every press is told so, and a card shows nothing of the batch', async () => {
  const { room, ben, hal, pick, onRecord } = await withCards();
  const commit = beforeCommit(room, () => {
    throw diskFull();
  });
  const [first, card, second] = await Promise.all([
    pick(ben, 'Dee'),
    ben.command('/card'),
    pick(hal, 'Eve'),
  ]);
  for (const { text } of [first, second]) expect(text).toContain('**not saved**');
  expect(card.text).toMatch(/You are the Psychic/);
  expect(card.text).toContain('Make your picks');
  expect(pickOn(card)).toBeUndefined();
  commit.mockRestore();
  expect(await onRecord()).toEqual([undefined, undefined, undefined]);
});

test('a press after SQLite has given the transaction up is saved in the next one', async () => {
  const { room, ben, hal, ivy, pick, onRecord } = await withCards();
  const { journal, sqlite } = room.store;
  const write = journal.write.bind(journal);
  journal.write = (row) => {
    if (!row.entry.includes('"seat":7')) return write(row);
    sqlite.exec('rollback');
    throw diskFull();
  };
  const answers = await texts(pick(ben, 'Dee'), pick(hal, 'Eve'), pick(ivy, 'Fay'));
  expect(answers.map((text) => text.includes('**not saved**'))).toEqual([true, true, false]);
  expect(await onRecord()).toEqual([undefined, undefined, 'Fay']);
});

test('a press whose heartbeat finds the disk full is not saved, as it is told', async () => {
  const { room, ben, pick, onRecord } = await withCards();
  room.now += 5 * SECOND;
  await room.wakeGames();
  vi.spyOn(room.store.installation, 'set').mockImplementationOnce(() => {
    throw diskFull();
  });
  expect((await pick(ben, 'Dee')).text).toContain('**not saved**');
  expect(await onRecord()).toEqual([undefined, undefined, undefined]);
});

test('the first answers of a burst leave before the last press is saved', async () => {
  const { room, ben, pick } = await withCards();
  const requests = room.discord.requests.length;
  const answeredAtCommit = [];
  beforeCommit(room, () => answeredAtCommit.push(room.discord.requests.length - requests));
  await Promise.all(Array.from({ length: LARGEST_BATCH + 1 }, () => pick(ben, 'Dee')));
  expect(answeredAtCommit).toEqual([0, LARGEST_BATCH]);
});

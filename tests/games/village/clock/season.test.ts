import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Random } from '../../../../src/engine/random.ts';
import { DAY, HOUR, MINUTE } from '../../../../src/engine/time/time.ts';
import { Room } from '../../../support/room.ts';
import { numbered } from '../../../support/tables.ts';
import { announcements, runUntil } from './village-on-disk.ts';

const PLAYER = /P\d\d|Sub|Fan/g;

/** Uses every menu of the last card that came by DM, and nothing else. */
async function playFromDms(player, random, spared) {
  let card = player.cardDms.at(-1);
  const labels = card.menus.map(({ placeholder }) => placeholder.replace(/(:| \().*/, ''));
  for (const label of new Set(labels)) {
    const menu = card.menus.find(({ placeholder }) => placeholder.startsWith(label));
    const targets =
      menu?.options.filter((option) => !['Nobody', ...spared].includes(option.label)) ?? [];
    if (targets.length === 0) continue;
    card = await player.pick(label, random.pick(targets).label, card);
    expect(card.text).toMatch(/^✅ Saved/m);
  }
}

/** From the page at which it opens to the last. */
async function readStory(player) {
  const more = await player.press('More', player.cardDms.at(-1));
  const pages = [await player.press('Story so far', more)];
  while (pages.at(-1).text.includes('Press **Later**'))
    pages.push(await player.press('Later', pages.at(-1)));
  return pages.map(({ text }) => text).join('\n');
}

function roomOnDisk(now) {
  const folder = mkdtempSync(join(tmpdir(), 'nightjar-season-'));
  const room = new Room({
    now: Date.parse(now),
    databasePath: join(folder, 'nightjar.db'),
    seed: 'season',
  });
  onTestFinished(() => {
    room.store.sqlite.close();
    rmSync(folder, { recursive: true });
  });
  return room;
}

test('25 people go from a sign-up a week ahead to the next lobby', async () => {
  const room = roomOnDisk('2027-03-01T09:00Z');
  const random = new Random('season', 'picks');
  const host = room.person('Host');
  const roster = room.people(...numbered(25));
  const [sub, fan] = room.people('Sub', 'Fan');

  await host.command('/play village', {
    title: 'Spring League',
    starts: 'in a week',
    timezone: 'London',
    time: '7pm',
  });
  for (const [index, player] of roster.entries()) {
    await player.press('Join');
    if (index % 5 === 4) await room.pass(DAY);
  }
  await room.restart({ after: MINUTE });
  await runUntil(room, '2027-03-08T19:00Z');
  expect(room.board().text).toContain('Spring League (The Village) · hosted by Host\n**Turn 1.**');
  for (const waiter of [sub, fan]) await waiter.press('Wait for a seat');

  // Nobody names these two at first, so that both are alive when the story needs them.
  const { state } = room.table();
  const [traveller, quitter] = roster.filter(
    (_, seat) =>
      state.players[seat].dealt === 'citizen' && seat !== state.mayor && seat !== state.sheriff,
  );
  let players = roster;
  const reportedDead = [];
  await traveller.command('/away', { turns: 4 });

  for (let turn = 1; room.table(); turn++) {
    await room.pass(HOUR);
    if (turn === 4) {
      const more = await quitter.press('More', quitter.cardDms.at(-1));
      await quitter.press('Confirm', await quitter.press('Hand my seat over', more));
      await room.restart({ after: MINUTE });
      await sub.press('Take a seat', sub.dms.at(-1));
      await host.press('Approve');
      players = players.map((player) => (player === quitter ? sub : player));
    }
    if (turn === 5) {
      const story = await readStory(traveller);
      expect(story.match(/Dawn of turn \d|now plays the seat/g)).toEqual([
        'Dawn of turn 1',
        'Dawn of turn 2',
        'Dawn of turn 3',
        'now plays the seat',
        'Dawn of turn 4',
      ]);
    }
    const isThere = (player) => player !== quitter && (player !== traveller || turn > 4);
    const living = players.filter(({ cardDms }) => !cardDms.at(-1).text.includes('You are dead'));
    for (const player of living.filter(isThere))
      await playFromDms(player, random, turn > 5 ? [] : [traveller.name, quitter.name]);
    await room.pass(room.table().state.clock.dawnAt - room.now);

    const [report] = announcements(room, `Dawn of turn ${turn}\n`);
    const dead = report.text.match(/^(⚖️|🪦).*/gm)?.flatMap((row) => row.match(PLAYER)) ?? [];
    reportedDead.push(...dead);
    for (const { dms } of living) {
      const news = dms.findLast(({ notification }) => notification);
      expect(news.text).toContain(`Turn ${turn} is over.`);
      expect(news.text).toMatch(room.table() ? /card below/ : /🏁 .* is over/);
      expect(JSON.stringify(news.body)).toContain(`/500/600/${report.id}"`);
      for (const name of dead) expect(news.text).toContain(name);
    }
  }

  const result = room.channel().at(-1);
  expect(reportedDead).not.toEqual([]);
  const winners = [];
  for (const player of players) {
    const card = await player.press('My card', result);
    if (card.text.includes('You won!')) winners.push(player.name);
  }
  const [trophy] = /🏆.*/.exec(result.text);
  if (winners.length > 6) expect(trophy).toContain(`${winners.length} players won`);
  else expect(trophy.match(PLAYER)).toEqual(winners);
  const toldOfWin = players.filter(({ dms }) => dms.at(-1).text.includes('You won!'));
  expect(toldOfWin.map(({ name }) => name)).toEqual(winners);
  expect(players.filter(({ dms }) => dms.at(-1).text.includes('You lost this time.'))).toHaveLength(
    25 - winners.length,
  );
  expect(room.channel().at(-2).pinged).toEqual([...players, host].map(({ id }) => id));

  await sub.press('Play again', result);
  expect(room.board().text).toMatch(
    /## Spring League.*Monday to Friday at 19:00.*Hosted by Host.*Players: 0/s,
  );
  const invited = [...roster, sub, fan].filter(({ dms }) =>
    dms.at(-1).text.includes('The next game'),
  );
  expect(invited).toEqual([...roster.filter((player) => player !== quitter), fan]);
  await fan.press('Join');
  expect(room.board().text).toMatch(/Players: 1\*\*.*\n-# Fan\n/);
});

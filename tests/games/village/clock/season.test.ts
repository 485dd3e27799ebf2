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
    expect(card.text).toMatch(/^Saved/);
  }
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
  expect(room.board().text).toContain('Spring League (The Village) · hosted by Host\n### Turn 1');
  for (const waiter of [sub, fan]) await waiter.press('Wait for a seat');

  // Nobody names these two at first, so that both are alive when the story needs them.
  const { state } = room.table();
  const [traveller, quitter] = roster.filter(
    (_, seat) =>
      state.players[seat].dealt === 'citizen' && seat !== state.mayor && seat !== state.sheriff,
  );
  let players = roster;
  await traveller.command('/away', { turns: 4 });

  for (let turn = 1; room.table(); turn++) {
    await room.pass(HOUR);
    if (turn === 4) {
      const card = quitter.cardDms.at(-1);
      await quitter.press('Confirm', await quitter.press('Hand my seat over', card));
      await room.restart({ after: MINUTE });
      await sub.press('Take a seat', sub.dms.at(-1));
      await host.press('Approve');
      players = players.map((player) => (player === quitter ? sub : player));
    }
    if (turn === 5) {
      const story = await traveller.press('Story so far', traveller.cardDms.at(-1));
      expect(story.text.match(/Dawn of turn \d|now plays the seat/g)).toEqual([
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
    const dead =
      report.text.match(/(Executed|Found dead):.*/g)?.flatMap((row) => row.match(PLAYER)) ?? [];
    for (const { dms } of living) {
      const news = dms.findLast(({ notification }) => notification);
      expect(news.text).toContain(`Dawn of turn ${turn}:`);
      expect(news.text).toMatch(room.table() ? /card below/ : /is over/);
      expect(JSON.stringify(news.body)).toContain(`/500/600/${report.id}"`);
      for (const name of dead) expect(news.text).toContain(name);
    }
  }

  const result = room.channel().at(-1);
  const winners = /🏆.*/.exec(result.text)[0].match(PLAYER);
  const toldOfWin = players.filter(({ dms }) => dms.at(-1).text.includes('You won!'));
  expect(toldOfWin.map(({ name }) => name)).toEqual(winners);
  expect(players.filter(({ dms }) => dms.at(-1).text.includes('You lost.'))).toHaveLength(
    25 - winners.length,
  );
  expect(room.channel().at(-2).pinged).toEqual([...players, host].map(({ id }) => id));

  await sub.press('Play again', result);
  expect(room.board().text).toMatch(
    /## Spring League.*weekdays at 19:00.*0 seated.*Hosted by Host/s,
  );
  const invited = [...roster, sub, fan].filter(({ dms }) =>
    dms.at(-1).text.includes('The next game'),
  );
  expect(invited).toEqual([...roster.filter((player) => player !== quitter), fan]);
  await fan.press('Join');
  expect(room.board().text).toContain('1. Fan');
});

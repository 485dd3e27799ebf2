import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { numbered, startGame } from '../../../support/tables.ts';

/** A running Village in a database file, so that a restart reads it back from disk. */
export async function startVillage({ size = 9, at, settings }) {
  const folder = mkdtempSync(join(tmpdir(), 'nightjar-calendar-'));
  const game = await startGame('village', numbered(size), {
    hostPlays: false,
    settings,
    now: Date.parse(at),
    databasePath: join(folder, 'nightjar.db'),
  });
  onTestFinished(() => {
    game.room.store.sqlite.close();
    rmSync(folder, { recursive: true });
  });
  return game;
}

export function runUntil(room, time) {
  return room.pass(Date.parse(time) - room.now);
}

export function stayDownUntil(room, time) {
  return room.restart({ after: Date.parse(time) - room.now });
}

/** Such as `2027-03-02T23:00Z`, with seconds only if there are any. */
export function utc(time) {
  return new Date(time).toISOString().replace(':00.000Z', 'Z');
}

/** How Discord is told to show that time. */
export function shownAs(time) {
  return `<t:${Date.parse(time) / 1000}:F>`;
}

/** From the announcement that an outage has moved dawn. */
export const EXTRA_TIME = 'so you get extra time';

export function announcements(room, words) {
  return room.channel().filter(({ text }) => text.includes(words));
}

/** Every dawn report that was posted, as its turn and its time. */
export function dawns(room) {
  return room
    .channel()
    .flatMap(({ text, at }) =>
      [...text.matchAll(/Dawn of turn (\d+)/g)].map(([, turn]) => [Number(turn), utc(at)]),
    );
}

/** Picks a player, or the next in turn with `offset`, from Suspect or else a card's first menu. */
export function makePick(player, card, offset = 0) {
  const suspect = card.menus.find(({ placeholder }) => placeholder.startsWith('Suspect'));
  const { placeholder, options } = suspect ?? card.menus[0];
  const targets = options.filter(({ label }) => label !== 'Nobody');
  return player.pick(placeholder, targets[offset % targets.length].label, card);
}

import assert from 'node:assert/strict';
import { NONCE_LIFETIME } from '../../src/demo/stand-in/facts.ts';
import { render } from '../../src/discord/messages/render.ts';
import { boardScreen } from '../../src/referee/cards/board.ts';
import { forChannel } from '../../src/referee/table/languages.ts';
import { anyWording } from '../support/any-wording.ts';
import { textOf } from '../support/fake-discord.ts';
import { isBoard } from '../support/room.ts';
import { withFirstNames } from './moderator.ts';

/** What leaves a board where it is. */
const ASIDE = anyWording(
  'setting-changed',
  'village-reminder',
  'village-notice',
  'not-started-short',
  'not-started-blocked',
  'motion',
  'motion-has-closed',
  'motion-passed',
  'motion-failed',
  'motion-withdrawn',
  'motion-lapsed',
  'offer',
);
/** It goes with its board. */
const CALL = anyWording(
  'mission-nudge-team',
  'mission-nudge-vote',
  'mission-nudge-slip',
  'after-hours-nudge',
);
const POINTER = anyWording('board-moved-to');
const MOVED_ON = anyWording('board-moved-on');

const asPosted = (screen) => ({ text: textOf(render(screen, '').body) });

/** Neighbours with the same text, as one. */
function runsOf(messages) {
  const runs = [];
  for (const message of messages) {
    const { text } = message;
    if (runs.at(-1)?.text !== text) runs.push({ text, messages: [] });
    runs.at(-1).messages.push(message);
  }
  return runs;
}

const isBeyondNonce = (earlier, later) =>
  later.at - earlier.at >= NONCE_LIFETIME || later.channelId !== earlier.channelId;

/** The rules' news was all queued, and all that was queued arrived in order. Returns the figures. */
export function checkAnnouncements(party, news, { isCutShort = party.deletedAt !== null } = {}) {
  const { world, gameId = null } = party;
  const arrivals = party.arrivals.filter(({ restores }) => restores === world.restores.count);
  const [owed, queued] = ['owed', 'queued'].map((name) =>
    world.sqlite
      .prepare(`select screen from ${name} where game_id = ? order by rowid`)
      .pluck()
      .all(gameId)
      .map(JSON.parse),
  );
  // A call to act leads its message, so such a message is read twice to find its news in order.
  const all = queued.flatMap(({ text, ping }) => (ping?.length ? [text, text] : text)).join('\n');
  let rest = withFirstNames(party, all);
  for (const text of news.map((one) => withFirstNames(party, one))) {
    assert.ok(rest.includes(text), `News was never queued: ${text}`);
    rest = rest.slice(rest.indexOf(text) + text.length);
  }

  const announcements = arrivals.filter((seen) => !isBoard(seen) && !MOVED_ON.test(seen.text));
  for (const { id, channelId, text } of announcements) {
    const stands =
      CALL.test(text) || world.discord.messages.has(id) || world.deletedAt.has(channelId);
    assert.ok(stands, `An announcement was deleted: ${text}`);
  }
  const came = runsOf(announcements);
  // A restore cuts the mail short. So does losing the channel of a game that has ended.
  const due = runsOf(owed.map(asPosted)).slice(0, isCutShort ? came.length : undefined);
  const texts = (runs) => runs.map(({ text }) => text);
  assert.deepEqual(texts(came), texts(due), 'Announcements are missing or out of order');

  let repeats = 0;
  for (const [index, { text, messages }] of came.entries()) {
    const extra = messages.length - due[index].messages.length;
    const excuses = messages.slice(1).filter((later, at) => isBeyondNonce(messages[at], later));
    assert.ok(extra >= 0 || isCutShort, `Announcements are missing or out of order: ${text}`);
    assert.ok(extra <= excuses.length, `An announcement was repeated: ${text}`);
    repeats += Math.max(0, extra);
  }
  return { announcements: announcements.length - repeats, repeats };
}

/**
 * Once its mail is out, a game in play has one current board below its announcements, and an ended
 * one has none. Returns how many old boards could not be helped.
 */
export function checkBoard(party, table) {
  const { world, arrivals, boards } = party;
  const screen = forChannel(table, () => boardScreen(table));
  if (screen) {
    const board = boards.at(-1);
    assert.equal(board?.channelId, table.channelId, 'A game has no board');
    const last = arrivals.findLast((seen) => isBoard(seen) || !ASIDE.test(seen.text));
    assert.equal(board.id, last.id, `The board is not at the bottom, but this is: ${last.text}`);
    const current = JSON.parse(
      JSON.stringify(render(screen, world.store.installation.get('restore-id')).body.components),
    );
    assert.deepEqual(board.body.components, current, 'The board is out of date');
  }
  return checkOldBoards(party, table, screen ? boards.at(-1).id : undefined);
}

/** Of all other boards there is only a pointer, in a channel that the game has left. */
function checkOldBoards({ world, arrivals, refused }, table, currentId) {
  // A restore forgets the boards that came after its backup, and their controls do nothing.
  const standing = arrivals
    .filter((first) => isBoard(first) || MOVED_ON.test(first.text))
    .filter(({ id, restores }) => id !== currentId && restores === world.restores.count)
    .filter(({ id }) => world.discord.messages.has(id));
  const isPointer = ({ id, channelId }) =>
    channelId !== table.channelId && POINTER.test(world.discord.messages.get(id).text);

  const pointersIn = standing.filter(isPointer).map(({ channelId }) => channelId);
  assert.deepEqual(pointersIn, [...new Set(pointersIn)], 'A channel has two pointers');

  const left = standing.filter((first) => !isPointer(first));
  for (const { id, body, at } of left) {
    const wasSoughtTooLate = arrivals.some(
      (later) => later.body.nonce === body.nonce && later.at - at >= NONCE_LIFETIME,
    );
    const wasBarred = refused.has(id) || refused.has(body.nonce);
    const { text } = world.discord.messages.get(id);
    assert.ok(wasSoughtTooLate || wasBarred, `An old board was left behind: ${text}`);
  }
  return left.length;
}

import assert from 'node:assert/strict';
import { seatOf } from '../../src/referee/table/table.ts';

/** No game is played there. */
const LEAGUE_CHANNEL = '1';

/** Now and then somebody without a seat gets in line or out of it, reads the story or `Players`, or posts the league table. */
export async function lookOn(party, table) {
  const { world, onlooker, board } = party;
  // They press only in a running game, and only a restore makes that a lobby again.
  assert.equal(seatOf(table, onlooker.id), null, 'A control from before a restore counted');
  if (!world.random.chance(0.05)) return;
  if (world.random.chance(0.1)) {
    await party.press(onlooker, { channelId: LEAGUE_CHANNEL }, 'none:0:post-standings');
    return;
  }
  if (world.random.chance(0.4)) {
    await party.pressButton(onlooker, board, world.random.pick(['Story so far', 'Players']));
    return;
  }
  const place = await party.pressButton(onlooker, board, 'Wait for a seat');
  if (world.random.chance(0.5)) await party.pressButton(onlooker, place, 'Stop waiting');
}

/** Nobody is in line twice, and the story has each dawn once, in order. Returns its reports. */
export function checkOnlookers({ world, gameId }, table, dawns) {
  assert.ok(table.details.waiting.line.length <= 1, 'Somebody is in line twice');
  const reports = world.sqlite
    .prepare('select step from story where game_id = ? and digest is not null order by position')
    .pluck()
    .all(gameId);
  const turns = Array.from({ length: dawns }, (_, index) => index + 1);
  assert.deepEqual(reports, turns, 'The story does not have each dawn once');
  return reports.length;
}

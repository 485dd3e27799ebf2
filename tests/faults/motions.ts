import assert from 'node:assert/strict';

/** In a host's pause: a player moves to resume, or answers that motion at random. */
export async function contestPause(party, table) {
  const { random } = party.world;
  const person = random.pick(party.players);
  if (!table.details.proposal) {
    await party.command(person, '/host resume');
    return;
  }
  const notice = party.arrivals.findLast(({ buttons }) => buttons.includes('Object'));
  await party.pressButton(person, notice, random.pick(['Agree', 'Agree', 'Object']));
}

/** No motion ends twice, or without having been made. Returns how many have ended. */
export function checkMotions({ world, gameId }, { details }) {
  const said = world.sqlite
    .prepare('select screen from queued where game_id = ?')
    .pluck()
    .all(gameId);
  const ended = said.join().match(/The motion to /g)?.length ?? 0;
  assert.ok(ended <= details.motionsMade, 'A motion ended twice');
  return ended;
}

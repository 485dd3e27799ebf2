import assert from 'node:assert/strict';
import { anyWording } from '../support/any-wording.ts';

/** In a pause that an impartial host ordered: a player asks to resume, or answers that at random. */
export async function contestPause(party, table) {
  const isAsked = table.details.motions.open.some(({ act }) => act.name === 'resume');
  if (isAsked) await answerMotion(party, ['Agree', 'Agree', 'Object', 'Withdraw']);
  else await party.command(party.world.random.pick(party.players), '/host resume');
}

async function answerMotion(party, labels) {
  const { random } = party.world;
  const notice = party.arrivals.findLast(({ buttons }) => buttons.includes('Withdraw'));
  await party.pressButton(random.pick(party.players), notice, random.pick(labels));
}

/** Now and then a player asks for a pause, or the host hands the job over. */
export async function askTheTable(party, table) {
  const { host, players, world } = party;
  const { random } = world;
  if (table.details.motions.open.length > 0 && random.chance(0.3)) {
    await answerMotion(party, ['Agree', 'Object', 'Withdraw']);
    await party.pressButton(random.pick(players), party.board, 'Motions');
  }
  const asked = party.hosts.find(({ id }) => id === table.details.hosting.heir?.userId);
  if (asked && random.chance(0.3)) {
    const offer = party.arrivals.findLast(({ buttons }) => buttons.includes('Accept'));
    await party.pressButton(asked, offer, 'Accept');
  }
  if (!world.isStormy || players.length < 2) return;
  if (random.chance(0.008)) await party.command(random.pick(players), '/host pause');
  if (!random.chance(0.004)) return;
  const heir = party.hosts.find((other) => other !== host);
  await party.command(host, '/host transfer', { to: heir });
}

const OUTCOME = new RegExp(
  anyWording('motion-passed', 'motion-failed', 'motion-withdrawn', 'motion-lapsed'),
  'g',
);

/** No motion ends twice, or without having been made. Returns how many have ended. */
export function checkMotions({ world, gameId }, { details }) {
  const said = world.sqlite
    .prepare('select screen from queued where game_id = ?')
    .pluck()
    .all(gameId);
  const ended = said.join().match(OUTCOME)?.length ?? 0;
  assert.ok(ended <= details.motions.made, 'A motion ended twice');
  return ended;
}

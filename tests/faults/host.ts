import assert from 'node:assert/strict';
import { MINUTE } from '../../src/engine/time/time.ts';
import { mostSeats, publicView } from '../../src/referee/table/table.ts';
import { askTheTable, contestPause } from './motions.ts';
import { stepIn } from './party.ts';

/** A bot that was down when a channel was deleted finds out only when it next has mail for it. */
const NOTICES_A_LOST_CHANNEL = 5 * MINUTE;

export async function openLobby(party) {
  if (party.kind === 'village' && party.world.random.chance(0.3)) await openFromGreeting(party);
  else await party.command(party.host, `/play ${party.kind}`, party.options);
  party.gameId = party.world.store.games.openIn(party.channelId);
}

async function openFromGreeting(party) {
  const { host, channelId, world } = party;
  const question = await party.press(host, { channelId }, 'none:0:open:village');
  const [menu] = question?.menus ?? [];
  if (!menu) return;
  if (world.random.chance(0.5)) {
    await party.press(host, question, menu.custom_id, [world.random.pick(menu.options).value]);
    return;
  }
  const form = await party.pressButton(host, question, 'Type a city');
  if (form?.kind === 'form') await party.submit(host, question, form.body.custom_id, [], 'Lima');
}

/** Changes a setting that leaves the game playable, or checks the balance. */
async function tinker(party) {
  const { host, board, world } = party;
  if (world.random.chance(0.2)) return party.pressButton(host, board, 'Check balance');
  const [menu] = (await party.pressButton(host, board, 'Settings'))?.menus ?? [];
  const harmless = menu?.options.filter(({ value }) =>
    ['title', 'language', 'omens', 'recall'].includes(value),
  );
  if (!harmless) return undefined;
  const setting = await party.press(host, board, menu.custom_id, [
    world.random.pick(harmless).value,
  ]);
  const answer = await party.pressButton(
    host,
    setting,
    world.random.pick(['Type it', 'Off', 'Deutsch', 'As usual']),
  );
  return (
    answer?.kind === 'form' && party.submit(host, setting, answer.body.custom_id, [], 'A title')
  );
}

export async function fillLobby(party, table) {
  const { details } = table;
  const { host, board, players, seats } = party;
  party.schedule = details.settings.schedule;
  assert.ok(details.players.length <= mostSeats(table), 'A lobby has too many players');
  if (details.settings.schedule?.kind === 'weekdays') {
    const { schedule, minutes } = party.options;
    const question = await party.command(host, '/host reschedule', { schedule, minutes });
    await party.pressButton(host, question, 'Confirm');
    return;
  }
  if (party.world.random.chance(0.1)) await tinker(party);
  if (party.fillsFirst && details.players.length === 0) {
    await party.pressButton(host, board, 'Fill the table');
    return;
  }
  const missing = players.filter(({ id }) => !details.players.some(({ userId }) => userId === id));
  const practising = details.players.filter(({ practice }) => practice).length;
  const isFull = details.players.length === mostSeats(table);
  const presses = missing.map((person) => party.pressButton(person, board, 'Join', { isFull }));
  if (practising < seats - players.length) {
    presses.push(party.pressButton(host, board, 'Add practice player'));
  } else if (missing.length === 0 && practising > seats - players.length) {
    // `Fill the table`, or a press that arrived late, has seated too many.
    presses.push(party.pressButton(host, board, 'Remove practice player'));
  } else if (missing.length === 0) {
    // Leaving and joining again brings a board back to what it said before.
    const dithers = party.world.isStormy && party.world.random.chance(0.2);
    const [person, label] = dithers ? [players.at(-1), 'Leave'] : [host, 'Start'];
    presses.push(party.pressButton(person, board, label));
  }
  await Promise.all(presses);
}

/** Mends what the bot has said needs mending. Returns whether there was anything. */
export async function mend(party, table) {
  party.channelId = table.channelId;
  const { world, host, board } = party;
  if (table.blocked === null) party.isHostTold = false;

  if (party.deletedAt !== null) {
    const knows = party.isHostTold || world.time.now > party.deletedAt + NOTICES_A_LOST_CHANNEL;
    if (knows && table.status !== 'finished') {
      await party.command(host, '/host move', {}, party.newChannel());
    }
  } else if (party.isHostTold) {
    party.restorePermission();
    await party.command(host, '/host resume');
  } else if (table.status === 'finished' || table.blocked !== null) {
    return false;
  } else if (!board) {
    if (world.random.chance(0.2)) await party.command(host, '/status');
  } else if (board.buttons.includes('Resume')) {
    await party.pressButton(world.random.pick(party.players), board, 'Resume');
  } else if (board.text.includes('`/host resume`')) {
    const isContested = party.players.length > 1 && world.random.chance(0.85);
    await (isContested ? contestPause(party, table) : party.command(host, '/host resume'));
  } else {
    return false;
  }
  return true;
}

export async function direct(party, table) {
  const { host, world } = party;
  const confirmed = async (line, options) =>
    party.pressButton(host, await party.command(host, line, options), 'Confirm');
  if (world.isStormy && world.random.chance(0.006)) await party.command(host, '/host pause');
  await askTheTable(party, table);
  if (table.game.id !== 'village') return;
  if (party.options.minutes && world.random.chance(0.01)) {
    await confirmed('/host reschedule', { minutes: 1 + world.random.below(2) });
  }
  if (publicView(table).hasLostPatience) await confirmed('/host draw');
  else if (party.options.schedule === 'manual' && world.random.chance(0.15)) {
    await (world.random.chance(0.7) ? bringDawn(party) : confirmed('/host end-turn'));
  }
}

async function bringDawn(party) {
  const board = party.boardInSight();
  const button = board?.controls.find(({ label }) => label === 'Bring dawn');
  if (!button) return;
  const question = await party.pressButton(party.host, board, 'Bring dawn');
  await party.pressButton(party.host, question, 'Confirm', { endsTurn: stepIn(button.custom_id) });
}

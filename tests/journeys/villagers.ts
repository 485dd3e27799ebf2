import { expect } from 'vitest';

/** Opens a Village on the manual schedule, for a host who takes no seat, and starts it. */
export async function startVillage(host, players, options = {}) {
  await host.command('/play village', { schedule: 'manual', ...options });
  for (const player of players) await player.press('Join', host.place);
  await host.press('Start', host.place);
  await host.place.waitFor('**Turn 1.**');
}

/** Everyone reads their card. `the` finds those whose card names a role or an office. */
export async function readCards(players) {
  const cards = new Map();
  for (const player of players) cards.set(player, (await player.command('/card')).text);
  const titled = (title) => new RegExp(`You are (a|the|also the) \\**${title}\\b`);
  return { the: (title) => players.filter((player) => titled(title).test(cards.get(player))) };
}

export async function pickOnCard(player, label, target) {
  const card = await player.pick(label, target.name, await player.command('/card'));
  expect(/^✅ Saved\..*/m.exec(card.text)?.[0]).toContain(`**${target.name}**`);
  expect(card.menus.map(({ placeholder }) => placeholder)).toContain(`${label}: ${target.name}`);
}

export async function sitOut(players) {
  for (const player of players) {
    const card = await player.command('/card');
    // Only a card with nothing to pick has that button itself.
    const on = card.menus.length > 0 ? await player.press('More', card) : card;
    await player.press('Sit this turn out', on);
  }
}

export async function confirm(person, line, options) {
  return person.press('Confirm', await person.command(line, options));
}

/** Resolves with the dawn report. */
export async function endTurn(host, turn) {
  await confirm(host, '/host end-turn');
  return host.place.waitFor(`Dawn of turn ${turn}\n`);
}

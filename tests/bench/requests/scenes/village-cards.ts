import { labelOf } from '../../villages.ts';
import { boardIn, peopleOfVillage } from './places.ts';

const SAVED = /✅/;

/** Every card is filled in for the dawn, and each kind of menu is timed. */
async function fillCards({ repeat }, players) {
  const timed = new Set();
  for (const player of players) {
    const card = await player.command('/card');
    for (const menu of card.menus) {
      const { custom_id, options } = menu;
      const label = labelOf(menu);
      // A long list of names goes on in a second menu.
      if (menu !== card.menus.find((one) => labelOf(one) === label)) continue;
      // Nobody comes to harm, so that the later scenes still have their people.
      const { value } = options[['Suspect', 'Read', 'Elect'].includes(label) ? 1 : 0];
      const pick = () => player.forge(card, custom_id, [value]);
      await (timed.has(label) ? pick() : repeat(`Village: ${label}`, pick, SAVED));
      timed.add(label);
    }
  }
}

export async function villageCards(keeper, server, bot) {
  const { time, repeat, confirmed } = keeper;
  const { players, psychic, prisoner, idler } = await peopleOfVillage(server, bot);

  await repeat('Village: /status', () => psychic.command('/status'));
  const board = await boardIn(server.places.village, keeper);
  await repeat('Village: /card', () => psychic.command('/card'));
  const card = await repeat('Village: My card', () => psychic.press('My card', board));
  await repeat('Village: Players', () => psychic.press('Players', board));
  const more = await repeat('Village: More', () => psychic.press('More', card));
  await repeat('Village: Older notes', () => psychic.press('Older notes', more));

  const record = await repeat('Village: My record', () => psychic.press('My record', more));
  await repeat('Village: My record, Older', () => psychic.press('Older', record));

  const story = await repeat('Village: Story so far', () => psychic.press('Story so far', board));
  const earlier = await repeat('Village: Story, Earlier', () => psychic.press('Earlier', story));
  await repeat('Village: Story, Later', () => psychic.press('Later', earlier));
  await repeat('Village: Story, Latest', () => psychic.press('Latest', earlier));

  await fillCards(
    keeper,
    players.filter((player) => player !== idler),
  );
  const cell = await prisoner.command('/card');
  await time('Village: Escape', () => prisoner.press('Escape', cell), SAVED);
  const filled = await psychic.press('More', await psychic.command('/card'));
  const sitOut = () => psychic.press('Sit this turn out', filled);
  await confirmed('Village: Sit this turn out', psychic, sitOut, SAVED);
  for (const turns of [2, 0])
    await time('Village: /away', () => psychic.command('/away', { turns }));
}

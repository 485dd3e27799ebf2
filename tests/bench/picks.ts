import { controlsOf, textsOf } from '../../src/demo/stand-in/chat/component-tree.ts';
import { withContender } from './contender.ts';
import { median } from './figures.ts';

const PICKS = { warmUp: 3000, underLoad: 5000, oneAtATime: 500 };
const BURST = 80;

export async function answerTo(interaction) {
  if (!(await interaction.acknowledged))
    throw new Error('An interaction was not answered in time.');
  return (await interaction.answer).message;
}

export const textOf = (message) => textsOf(message.components).join('\n');

/** A player with their card open. The floor is later sent the very same presses. */
export async function openCard(discord, user, channel) {
  const card = await answerTo(discord.command(user, channel, { path: 'card', values: {} }));
  const menu = controlsOf(card.components).find(({ options }) => options);
  let picks = 0;
  return async function pick(contender) {
    const { value } = menu.options[++picks % menu.options.length];
    const answer = await answerTo(discord.forge(user, card, menu.custom_id, [value]));
    if (contender === 'bot' && !textOf(answer).includes('✅ Saved.'))
      throw new Error(textOf(answer));
  };
}

/** One player for each seat, or with `spread` one for each of that many games. */
export function openCards(town, spread = 0) {
  const { discord, users, channels } = town;
  return withContender('bot', town, async () => {
    const cards = [];
    for (let index = 0; index < Math.max(spread, users.length); index++) {
      cards.push(await openCard(discord, users[index % users.length], channels[spread && index]));
    }
    return cards;
  });
}

/** As many presses are in flight as a Village has players. */
async function pickTogether(town, cards, contender, count) {
  let next = 0;
  const player = async () => {
    while (next < count) await cards[next++ % cards.length](contender);
  };
  await Promise.all(town.users.map(player));
}

/** The wait for the last answer of a burst. */
async function timeBurst(cards, contender) {
  const pressedAt = performance.now();
  await Promise.all(
    Array.from({ length: BURST }, (_, index) => cards[index % cards.length](contender)),
  );
  return performance.now() - pressedAt;
}

/** `share` makes fewer picks, for a disk on which all of them would take minutes. */
export function measurePicks(contender, town, cards, share = 1) {
  const [warmUp, underLoad, oneAtATime] = Object.values(PICKS).map((count) => count * share);
  return withContender(contender, town, async ({ startedAt, megabytes }) => {
    await cards[0](contender);
    const firstAnswer = performance.now() - startedAt;
    // First, while the process is cold and has no connections to spare.
    const burst = await timeBurst(cards, contender);
    await pickTogether(town, cards, contender, warmUp);

    const loadedAt = performance.now();
    await pickTogether(town, cards, contender, underLoad);
    const perSecond = (underLoad * 1000) / (performance.now() - loadedAt);
    const memory = megabytes();

    const waits = [];
    for (let index = 0; index < oneAtATime; index++) {
      const pressedAt = performance.now();
      await cards[index % cards.length](contender);
      waits.push(performance.now() - pressedAt);
    }
    return { perSecond, wait: median(waits), burst, memory, firstAnswer };
  });
}

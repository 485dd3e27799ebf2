import { expect, test } from 'vitest';
import { startJourney } from '../support/journey.ts';
import { numbered } from '../support/tables.ts';
import { confirm, endTurn, pickOnCard, readCards, startVillage } from './villagers.ts';

const inbox = async (person) => person.press('Messages', await person.command('/card'));

async function write(person, label, ...fields) {
  await person.open(label, await inbox(person));
  expect((await person.submit(...fields)).text).toMatch(/^✅ I have (sent|saved) your/m);
}

test('25 people whisper, hunt as a pack, haunt and keep diaries, across a restart', async () => {
  const journey = await startJourney();
  const { bot, channel } = journey;
  const host = journey.person('Host', { moderator: true });
  const players = journey.people(...numbered(25));
  await startVillage(host, players);
  const { the } = await readCards(players);
  const [alpha, beta, loner] = the('Werewolf');
  const [first, second, gossip] = the('Citizen');

  await pickOnCard(alpha, 'Attack', beta);
  await write(gossip, 'Whisper', String(players.indexOf(first)), 'whispered-words');
  await write(gossip, 'Diary', 'diary-words');
  await first.dms.waitFor('You have something to read');
  await endTurn(host, 1);

  await write(alpha, 'Tell the pack', 'pack-words');
  for (const wolf of [alpha, beta]) await pickOnCard(wolf, 'Attack', first);
  expect((await alpha.command('/card')).text).toContain(
    `${beta.name} is attacking **${first.name}**`,
  );
  await endTurn(host, 2);
  await write(first, 'Graveyard', 'graveyard-words');

  // A form that is open during the restart still counts.
  await beta.open('Tell the pack', await inbox(beta));
  await bot.restart('SIGKILL');
  expect((await beta.submit('later-pack-words')).text).toContain('I have sent');
  for (const wolf of [alpha, beta]) await pickOnCard(wolf, 'Attack', second);
  await endTurn(host, 3);

  const wordsOf = async (person) => (await inbox(person)).text.match(/[a-z-]+-words/g) ?? [];
  expect(await wordsOf(alpha)).toEqual(['pack-words', 'later-pack-words']);
  expect(await wordsOf(first)).toEqual(['whispered-words', 'graveyard-words']);
  expect(await wordsOf(second)).toEqual(['graveyard-words']);
  expect(await wordsOf(gossip)).toEqual(['whispered-words', 'diary-words']);
  expect(await wordsOf(loner)).toEqual([]);

  await confirm(host, '/reveal', { to: 'table' });
  let page = await loner.press(
    'Recap',
    await channel.waitFor(({ buttons }) => buttons.includes('Recap')),
  );
  while (!page.text.startsWith('### Turn 1')) page = await loner.press('Next', page);
  expect(page.text).toContain(`**${gossip.name}** wrote:\n> diary-words`);

  const previews = players.flatMap(({ notifications }) => notifications);
  expect(
    JSON.stringify([
      channel.history.map(({ text }) => text),
      previews.map(({ preview }) => preview),
      bot.output,
    ]),
  ).not.toContain('-words');
});

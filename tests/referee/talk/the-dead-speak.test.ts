import { describe, expect, test } from 'vitest';
import { writeOnCard } from '../../support/casts.ts';
import { startVillage } from '../../support/named-village.ts';

const kill = (name) => [`Dee Attack ${name}`, `Eve Attack ${name}`];

describe('the Medium', () => {
  async function withAGhost() {
    const game = await startVillage({ Ivy: 'medium' });
    await game.dawn(...kill('Ben'));
    await writeOnCard(game.people.Ben, 'Graveyard', 'It was Dee');
    return game;
  }

  test('is told of a message from the grave, reads it and answers', async () => {
    const { Ben, Ivy, Hal } = (await withAGhost()).people;
    expect((await Ivy.command('/card')).text).toContain('1 unread message');
    expect((await Ivy.behind('Messages')).text).toContain('It was Dee');
    await writeOnCard(Ivy, 'Graveyard', 'Are you sure?');
    const inbox = await Ben.behind('Messages');
    expect(inbox.text).toMatch(/Ivy.*Are you sure/s);
    expect(JSON.stringify((await Ben.press('Graveyard', inbox)).body)).toContain(
      'So does a **Medium**',
    );
    expect((await Hal.behind('Messages')).buttons).not.toContain('Graveyard');
  });

  test('loses the Graveyard on rising, with what was unread there', async () => {
    const { people, dawn } = await withAGhost();
    await dawn('Cy Infect Ivy', ...kill('Ivy'));
    expect((await people.Ivy.command('/card')).text).not.toContain('unread');
    const inbox = await people.Ivy.behind('Messages');
    expect([inbox.text.includes('It was Dee'), inbox.buttons.includes('Graveyard')]).toEqual([
      false,
      false,
    ]);
  });
});

describe('`last-words:on`', () => {
  test('warns on the form, and publishes the latest entry alone, as text, after the report', async () => {
    const { room, people, dawn } = await startVillage({}, { 'last-words': 'on' });
    const { Ben, Hal } = people;
    const form = await Ben.press('Diary', await Ben.behind('Messages'));
    expect(JSON.stringify(form.body)).toContain('If you die, I publish your latest entry');
    await writeOnCard(Ben, 'Diary', 'An old thought');
    await writeOnCard(Hal, 'Diary', 'Still alive');
    await dawn();
    await writeOnCard(Ben, 'Diary', '# Dee did it\n@everyone');
    await dawn();
    await dawn(...kill('Ben'));

    expect(room.said()).toMatch(
      /found dead.*The last words of \*\*Ben\*\*:\n> \\# Dee did it\n> \\@everyone/s,
    );
    expect(room.said()).not.toMatch(/An old thought|Still alive/);
    expect((await Hal.press('Story so far')).text).not.toContain('Dee did it');
  });

  test.each([
    ['without the house rule', {}, []],
    ['of somebody who rises', { 'last-words': 'on' }, ['Cy Infect Ben']],
  ])('publishes nothing %s', async (_, settings, picks) => {
    const { room, people, dawn } = await startVillage({}, settings);
    await writeOnCard(people.Ben, 'Diary', 'Dee did it');
    await dawn(...picks, ...kill('Ben'));
    expect(room.said()).toContain('**Ben** was found dead');
    expect(room.said()).not.toContain('Dee did it');
  });

  test('publishes nothing of somebody who had left the seat', async () => {
    const { room, people, dawn } = await startVillage({}, { 'last-words': 'on' });
    await writeOnCard(people.Ben, 'Diary', 'Dee did it');
    await people.Ben.confirmed('/leave');
    await dawn(...kill('Ben'));
    expect(room.said()).not.toContain('last words');
  });
});

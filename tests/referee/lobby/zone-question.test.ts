import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/engine/time/time.ts';
import { Room } from '../../support/room.ts';

async function asked(options = {}) {
  const room = new Room();
  const host = room.person('Host');
  return { room, host, question: await host.command('/play village', options) };
}

test('a first Village asks for its zone, and keeps all else that was typed', async () => {
  const { room, host, question } = await asked({
    title: 'Winter',
    time: '7pm',
    starts: 'in a week',
  });
  expect(question.text).toContain('What is your time zone?');
  expect(room.board()).toBeUndefined();
  await room.restart();

  const answer = await host.pick('Pick a place', 'Tokyo (Asia/Tokyo)', question);
  expect(answer.text).toContain('The lobby is open');
  expect(room.board().text).toMatch(/Winter.*at 19:00, `Asia\/Tokyo` time.*It starts <t:/s);
});

test.each([
  [' são paulo ', 'America/Sao_Paulo'],
  ['GERMANY', 'Europe/Berlin'],
  ['utc+2', 'UTC+2'],
])('"%s" in the form is %s', async (typed, zone) => {
  const { room, host, question } = await asked();
  await host.write('Type a city', typed, question);
  expect(room.board().text).toContain(`\`${zone}\``);
});

test('an answer with several readings offers them, and one with none asks again', async () => {
  const { room, host, question } = await asked();
  const unknown = await host.write('Type a city', '**Atlantis**', question);
  expect(unknown.text).toContain('which time zone "\\*\\*Atlantis\\*\\*" is');
  const unclear = await host.write('Type a city', 'IST', unknown);
  expect(unclear.text).toContain('more than one time zone');
  expect(room.board()).toBeUndefined();

  const { label } = unclear.menus[0].options.find(({ value }) => value === 'Asia/Kolkata');
  await host.pick('Pick a place', label, unclear);
  expect(room.board().text).toContain('`Asia/Kolkata`');
});

test('`Just try the game` needs no zone', async () => {
  const { room, host, question } = await asked();
  await host.press('Just try the game', question);
  for (const label of ['Join', 'Fill the table', 'Start']) await host.press(label);
  expect(room.board().buttons).toContain('Bring dawn');
});

test.each(['2 docters', 'no werewolves'])(
  'it does not ask before refusing the cast %j',
  async (cast) => {
    expect((await asked({ cast })).question.text).toMatch(/Did you mean|cannot be played/);
  },
);

test('it does not ask where no lobby could open', async () => {
  const host = new Room().person('Host');
  await host.command('/play mission-vote');
  expect((await host.command('/play village')).text).toContain('already have a lobby');
});

test('the question is its asker’s alone, is answered once, and grows old', async () => {
  const { room, host, question } = await asked();
  const answer = (guest, on) => guest.pick('Pick a place', 'Tokyo (Asia/Tokyo)', on);
  const refused = { text: expect.stringContaining('answered already or is too old') };
  expect(await answer(room.person('Other'), question)).toMatchObject(refused);
  await answer(host, question);
  await host.confirmed('/host end');
  expect(await answer(host, question)).toMatchObject(refused);

  const later = await host.command('/play village');
  await room.pass(16 * MINUTE);
  expect(await answer(host, later)).toMatchObject(refused);
});

import { expect, test } from 'vitest';
import { Room } from '../../../support/room.ts';
import { shownAs, startVillage } from './village-on-disk.ts';

async function open(options) {
  const room = new Room();
  const answer = await room.person('Host').command('/play village', options);
  return { answer, lobby: room.board() };
}

test.each(['6pm', '6 PM', '18.00', '18:00'])('"%s" is six in the evening', async (time) => {
  const { lobby } = await open({ time, timezone: 'Europe/Paris' });
  expect(lobby.text).toContain('Monday to Friday at 18:00, `Europe/Paris` time');
});

test('a city is enough, and dawn comes by its clocks', async () => {
  const { room } = await startVillage({
    at: '2027-03-05T12:00Z',
    settings: { schedule: 'daily', time: '7:30am', timezone: 'kolkata' },
  });
  expect(room.board().text).toContain(shownAs('2027-03-06T02:00Z'));
});

test('a suggestion for part of a city opens a lobby in its zone', async () => {
  const host = new Room().person('Host');
  const [{ value }] = await host.suggestions('/play village', 'new y', {}, 'timezone');
  const { lobby } = await open({ timezone: value });
  expect(lobby.text).toContain('`America/New_York` time');
});

test('the zone is remembered across a restart, for that server alone', async () => {
  const { room, host } = await startVillage({
    at: '2027-03-01T12:00Z',
    settings: { timezone: 'Tokyo' },
  });
  await room.restart();

  await room.person('Neighbour').in('601').command('/play village');
  expect(room.board('601').text).toContain('Monday to Friday at 18:00, `Asia/Tokyo` time');

  const abroad = Object.assign(host.in('701'), { guildId: '700' });
  expect((await abroad.command('/play village')).text).toContain('What is your time zone?');
  expect(room.board('701')).toBeUndefined();
});

test.each([
  [{ timezone: 'Atlantis' }, '"Atlantis"', 'timezone:Europe/London'],
  [{ timezone: 'London', time: 'teatime' }, '"teatime"', '`6pm`'],
  [{ timezone: 'London', time: '25.00' }, 'as a time of day', '`18:00`'],
  [{ schedule: 'minutes' }, 'How long is a turn?', 'schedule:minutes minutes:5'],
  [{ schedule: 'manual', time: '6pm' }, '`time` works only with', 'schedule:weekdays'],
  [{ schedule: 'daily', minutes: 5 }, '`minutes` works only with', 'schedule:minutes'],
])('%o is refused with its cause and an example', async (options, cause, example) => {
  const { answer, lobby } = await open(options);
  expect(answer.text).toContain(cause);
  expect(answer.text).toContain(example);
  expect(lobby).toBeUndefined();
});

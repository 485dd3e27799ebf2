import { boardIn } from './places.ts';

const TIMED_JOINS = 3;

/** A Village's lobby, up to its deal. */
export async function signUp(keeper, { members, moderator, places, size }) {
  const { time, repeat, confirmed } = keeper;
  const host = moderator.in(places.signUp);
  const players = members.slice(0, size.players).map((member) => member.in(places.signUp));
  const [first, second] = players;
  const settings = { title: 'League', starts: 'in a week', time: '09:00', timezone: 'Manchester' };
  const open = () => time('/play village', () => host.command('/play village', settings));

  await open();
  const abandoned = await boardIn(places.signUp, keeper);
  await time('Lobby: Fill the table', () => host.press('Fill the table', abandoned), /sat down/);
  await confirmed('Lobby: /host end', host, () => host.command('/host end'));
  await open();
  const lobby = await boardIn(places.signUp, keeper);
  const press = (person, label) => () => person.press(label, lobby);
  const remove = () => host.press('Remove practice player', places.signUp);
  await time('Lobby: Add practice player', press(host, 'Add practice player'));
  await time('Lobby: Remove practice player', remove);

  for (const player of players.slice(0, -TIMED_JOINS)) await player.press('Join', lobby);
  await time('Lobby: Leave', press(first, 'Leave'));
  await time('Lobby: /leave', () => second.command('/leave'));
  for (const player of [first, second, ...players.slice(-TIMED_JOINS)]) {
    await time('Lobby: Join', press(player, 'Join'), /You are in/);
  }
  await repeat('Lobby: Players', () => first.press('Players', places.signUp), /Players: /);
  await keeper.confirmed('Lobby: /host reschedule', host, () =>
    host.command('/host reschedule', { time: '08:00' }),
  );
  await confirmed('Village: Start', host, press(host, 'Start'));
  // Its clock would ring during the chores.
  await host.command('/host pause');
}

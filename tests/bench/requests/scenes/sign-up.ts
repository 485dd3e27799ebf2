import { boardIn } from './places.ts';

const TIMED_JOINS = 3;

/** Only a server without a time zone is asked for one. */
async function firstVillage({ time }, bot, host, place) {
  await bot.ask('query', 'update guilds set time_zone = null');
  const question = await time('/play village, with no zone', () => host.command('/play village'));
  await time('Zone: Type a city', () => host.open('Type a city', question));
  const again = await time('Zone: an unclear city', () => host.submit('IST'), /more than one/);
  const openAndClose = async (name, act) => {
    await time(name, act, /lobby is open/);
    await place.waitFor('Hosted by');
    await host.press('Confirm', await host.command('/host end'));
  };
  const [{ label }] = again.menus[0].options;
  await openAndClose('Zone: a pick', () => host.pick('Pick a place', label, again));
  const another = await host.command('/play village');
  await openAndClose('Zone: Just try the game', () => host.press('Just try the game', another));
}

async function settingsAndBalance({ time, repeat }, host, lobby) {
  const overview = await repeat('Lobby: Settings', () => host.press('Settings', lobby));
  const cast = await time('Settings: a pick', () =>
    host.pick('Pick what', 'Cast: as usual', overview),
  );
  const saved = await time(
    'Settings: a suggestion',
    () => host.pick('Pick a change', 'jester', cast),
    /Saved/,
  );
  const again = await host.pick('Pick what', 'Cast: jester', saved);
  await time('Settings: Type it', () => host.open('Type it', again));
  const typed = await time('Settings: a cast', () => host.submit('everything, 2 doctors'), /Saved/);
  const omens = await host.pick('Pick what', 'Omens: as usual', typed);
  await time('Settings: a button', () => host.press('Off', omens), /Saved/);
  await time('Lobby: Check balance', () => host.press('Check balance', lobby), /400 times/);
}

/** A Village's lobby, up to its deal. */
export async function signUp(keeper, { members, moderator, places, size }, bot) {
  const { time, repeat, confirmed } = keeper;
  const host = moderator.in(places.signUp);
  const players = members.slice(0, size.players).map((member) => member.in(places.signUp));
  const [first, second] = players;
  const settings = { title: 'League', starts: 'in a week', time: '09:00', timezone: 'Manchester' };
  const open = () => time('/play village', () => host.command('/play village', settings));

  await firstVillage(keeper, bot, host, places.signUp);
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
  await settingsAndBalance(keeper, host, lobby);
  await repeat('Lobby: Players', () => first.press('Players', places.signUp), /Players: /);
  await keeper.confirmed('Lobby: /host reschedule', host, () =>
    host.command('/host reschedule', { time: '08:00' }),
  );
  await confirmed('Village: Start', host, press(host, 'Start'));
  // Its clock would ring during the chores.
  await host.command('/host pause');
}

import { MINUTE } from '../../../../src/engine/time/time.ts';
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

async function settingsAndBalance({ time, repeat }, host, lobby, language) {
  const pick = (on, value) => host.forge(on, on.menus[0].custom_id, [value]);
  const set = (on, value) =>
    host.forge(on, on.controls.find(({ custom_id }) => custom_id.endsWith(`:${value}`)).custom_id);
  const overview = await repeat('Lobby: Settings', () => host.press('Settings', lobby));
  const cast = await time('Settings: a pick', () => pick(overview, 'cast'));
  const saved = await time('Settings: a suggestion', () => pick(cast, 'jester'), /Saved/);
  const again = await pick(saved, 'cast');
  await time('Settings: Type it', () => host.open('Type it', again));
  const typed = await time('Settings: a cast', () => host.submit('everything, 2 Ärzte'), /Saved/);
  const omens = await pick(typed, 'omens');
  const changed = await time('Settings: a button', () => set(omens, 'off'), /Saved/);
  const languages = await time('Settings: the languages', () => pick(changed, 'language'));
  for (const code of ['es', language])
    await time('Settings: a language', () => set(languages, code), /✅/);
  await time('Lobby: Check balance', () => host.press('Check balance', lobby), /400 times/);
}

async function dealsItself(keeper, bot, host, players) {
  await keeper.settle();
  const startsAt = (await bot.ask('now')) + 3 * MINUTE;
  const time = new Date(startsAt).toISOString().slice(11, 16);
  const starts = new Date(startsAt).toISOString().slice(0, 10);
  const hour = Number(time.slice(0, 2)) < 12 ? `${time} am` : `${time} pm`;
  const settings = { schedule: 'daily', timezone: 'UTC', starts, time: hour };
  await keeper.time(
    '/play village, for today',
    () => host.command('/play village', settings),
    /lobby is open/,
  );
  const lobby = await boardIn(host.place, keeper);
  for (const player of players) await player.press('Join', lobby);
  await keeper.chore('a lobby that deals itself', async () => {
    await bot.ask('pass', 3 * MINUTE);
    await host.place.waitFor('Night falls');
  });
  await host.press('Confirm', await host.command('/reset'));
}

/** A Village's lobby, up to its deal. */
export async function signUp(keeper, { members, moderator, places, size, language }, bot) {
  const { time, repeat, confirmed } = keeper;
  const host = moderator.in(places.signUp);
  const players = members.slice(0, size.players).map((member) => member.in(places.signUp));
  const [first, second] = players;
  const settings = { title: 'League', starts: 'in a week', time: '09:00', timezone: 'Manchester' };
  const open = () => time('/play village', () => host.command('/play village', settings));

  await firstVillage(keeper, bot, host, places.signUp);
  await dealsItself(keeper, bot, host, players);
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
  await settingsAndBalance(keeper, host, lobby, language);
  await repeat('Lobby: Players', () => first.press('Players', places.signUp), /Players: /);
  await keeper.confirmed('Lobby: /host reschedule', host, () =>
    host.command('/host reschedule', { time: '08:00' }),
  );
  await confirmed('Village: Start', host, press(host, 'Start'));
  // Its clock would ring during the chores.
  await host.command('/host pause');
}

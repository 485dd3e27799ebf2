import { runnablesOf } from '../../src/demo/stand-in/slash/command-tree.ts';
import { HOUR } from '../../src/engine/time/time.ts';
import { RandomEvening } from '../games/conformance/random-evening.ts';
import { probesFor } from '../secrecy/probes.ts';
import { Room } from '../support/room.ts';

const OPTIONS = {
  village: { cast: 'jester, medium', 'last-words': 'on', ballots: 'open' },
  'mission-vote': { informant: 'on' },
};
const ACTS_BETWEEN_LOOKS = 60;

/** Every command without options, then every entry of the menus of `/rules` and `Settings`. */
async function browse(guest) {
  const paths = guest.room.commands
    .flatMap(({ definition }) => runnablesOf(definition.toJSON()))
    .map(({ path }) => path);
  for (const path of paths.filter(
    (one) => !/^(play|me|away|host (pause|extend|move|transfer))/.test(one) && one !== 'leave',
  ))
    await guest.command(`/${path}`);
  for (const topic of ['playing', 'hosting', 'moderating']) await guest.command('/help', { topic });
  const screens = [await guest.command('/rules')];
  if (guest.room.board()?.buttons.includes('Settings')) screens.push(await guest.press('Settings'));
  for (const screen of screens)
    for (const { custom_id, options } of screen.menus)
      for (const { value } of options) await guest.forge(screen, custom_id, [value]);
}

/** Presses all that a curious person could, and takes it back. */
async function probe(guest, gameId) {
  const { store, tables } = guest.room;
  const { game, state } = tables.get(gameId);
  const step = state === undefined ? 0 : game.step(state);
  for (const tryOne of probesFor({ gameId, step, verbs: { plain: [], aimed: [] }, seats: [0] })) {
    store.sqlite.exec('SAVEPOINT probe');
    await tryOne(guest);
    store.sqlite.exec('ROLLBACK TO probe; RELEASE probe');
    await guest.room.dropCachedTables();
  }
}

/**
 * A random game from its lobby to its recap, in which people also try every command and button.
 * `readers` is what they all choose with `/me language`. The room throws on any message past Discord's limits.
 */
export async function showEveryScreen(game, names, { language, readers, acts }) {
  const room = new Room();
  const person = room.person.bind(room);
  room.person = (name, about) => {
    const guest = person(name === 'Mod' ? 'Модератор' : name, about);
    guest.discordLanguage = language;
    if (readers) void guest.command('/me language', { set: readers });
    return guest;
  };
  const host = room.person('Хозяин');
  await host.command(`/play ${game.id}`, { language, ...(game.season && { schedule: 'manual' }) });
  await browse(host);
  await host.confirmed('/host end');

  const evening = await new RandomEvening(room, game, 'languages').start(names, {
    language,
    ...OPTIONS[game.id],
  });
  const { id } = room.table();
  const onlookers = [evening.players[0], evening.mod];
  for (let done = 0; done < acts && !evening.isOver; done++) {
    if (done % ACTS_BETWEEN_LOOKS === 10) for (const guest of onlookers) await probe(guest, id);
    await evening.act();
  }
  if (!evening.isOver) await evening.players[1].confirmed('/leave');
  await room.pass(HOUR);
  if (!evening.isOver) await evening.mod.confirmed('/host end');
  for (const guest of onlookers) {
    await probe(guest, id);
    await browse(guest);
  }
  await evening.players[0].confirmed('/me forget');
  return room;
}

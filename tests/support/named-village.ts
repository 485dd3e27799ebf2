import { begin } from '../../src/games/village/index.ts';
import { startGame, withOpening } from './tables.ts';

const CAST = {
  Ana: 'citizen',
  Ben: 'psychic',
  Cy: 'noble',
  Dee: 'werewolf',
  Eve: 'werewolf',
  Fay: 'citizen',
  Gus: 'citizen',
  Hal: 'citizen',
  Ivy: 'citizen',
};

/** A Village on the standard rules, with some of these roles changed. Ana is the Mayor. */
export async function startVillage(roles = {}, settings = {}) {
  const parts = Object.entries({ ...CAST, ...roles }).map(([name, role]) => ({
    role,
    mayor: name === 'Ana',
  }));
  const games = withOpening('village', (setup, { now }) => begin(parts, setup.settings, now));
  const options = { games, hostPlays: false, settings: { schedule: 'manual', ...settings } };
  const game = await startGame('village', Object.keys(CAST), options);
  const people = Object.fromEntries(game.players.map((player) => [player.name, player]));

  /** Makes picks such as 'Dee Attack Hal', and ends the turn. */
  async function dawn(...picks) {
    for (const [name, label, target] of picks.map((pick) => pick.split(' ')))
      await people[name].pick(label, target, await people[name].command('/card'));
    await game.host.confirmed('/host end-turn');
  }
  return { ...game, people, dawn };
}

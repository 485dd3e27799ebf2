import { games } from '../../src/games/index.ts';
import { Room } from './room.ts';

/** The games, with one of them opening on a named cast: `begin` takes the setup and the moment. */
export function withOpening(gameId, begin) {
  return games.map((game) => (game.id === gameId ? { ...game, setUp: begin } : game));
}

/** Opens a lobby as `host` and seats the players. */
export async function gather(host, gameId, players, options = {}) {
  await host.command(`/play ${gameId}`, options);
  for (const player of players) await player.press('Join');
}

/**
 * A running game in a new room. The first player hosts, unless `hostPlays` is false. `mod` is a
 * moderator without a seat. Other options go to the room.
 */
export async function startGame(gameId, names, { settings, hostPlays = true, ...options } = {}) {
  const room = new Room(options);
  const players = room.people(...names);
  const host = hostPlays ? players[0] : room.person('Host');
  const mod = room.person('Mod', { moderator: true });
  await gather(host, gameId, players, settings);
  await host.press('Start');
  return { room, players, host, mod };
}

export function numbered(count) {
  return Array.from({ length: count }, (_, seat) => `P${String(seat + 1).padStart(2, '0')}`);
}

/** With these options, five people fill a table of Mission Vote. */
export const FIVE_SEATS = { seats: 5 };

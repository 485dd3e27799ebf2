import { isBoard } from '../../../support/room.ts';
import { castOf } from '../seed/long-village.ts';

const STATE =
  'select state from snapshots join games on games.id = game_id where channel_id = ? ' +
  "and status = 'running'";

export async function stateIn(bot, place) {
  return JSON.parse(await bot.ask('query', STATE, place.id));
}

/** The people of the long Village, by their parts. They joined in the order of their seats. */
export async function peopleOfVillage({ members, places, size }, bot) {
  const person = (seat) => members[seat];
  const parts = Object.entries(castOf(await stateIn(bot, places.village))).map(([part, seats]) => [
    part,
    Array.isArray(seats) ? seats.map(person) : person(seats),
  ]);
  return {
    ...Object.fromEntries(parts),
    players: members.slice(0, size.players),
    outsiders: members.slice(size.players),
  };
}

export async function boardIn(place, { settle }) {
  await settle();
  return place.waitFor(isBoard);
}

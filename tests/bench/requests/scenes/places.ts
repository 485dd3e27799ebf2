import { isBoard } from '../../../support/room.ts';
import { castOf } from '../seed/long-village.ts';

const OF_GAME = "game_id = (select id from games where channel_id = ? and status = 'running')";
export async function stateIn(bot, place) {
  return JSON.parse(
    await bot.ask('query', `select state from snapshots where ${OF_GAME}`, place.id),
  );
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

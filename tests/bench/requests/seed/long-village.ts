import { seatsWhere } from '../../../../src/engine/seats.ts';
import { moveOnCard } from '../../../../src/referee/cards/moves.ts';
import { stepOf } from '../../../../src/referee/table/table.ts';

const HARMLESS = ['suspect', 'read', 'first-dose', 'deputy'];

/** The seats with a part of their own to play. */
export function castOf({ players }) {
  const dealt = (role) => seatsWhere(players, (player) => player.dealt === role);
  const [victim, idler, ...citizens] = dealt('citizen').toReversed();
  const [prisoner] = dealt('escape-artist');
  const [psychic] = dealt('psychic');
  return { victim, idler, citizens, prisoner, psychic, werewolves: dealt('werewolf') };
}

function targetOf({ verb, among }, seat, state, isLastTurn) {
  const { victim, prisoner, werewolves } = castOf(state);
  if (isLastTurn && verb === 'attack') return victim;
  if (isLastTurn && verb === 'arrest') return prisoner;
  if (verb === 'attack') return werewolves[(werewolves.indexOf(seat) + 1) % werewolves.length];
  if (verb === 'elect') return among[0];
  return HARMLESS.includes(verb) ? among[(seat + state.turn) % among.length] : undefined;
}

function movesOf({ game, state }, seat, isLastTurn) {
  if (seat === castOf(state).idler) return [{ verb: 'sit-out' }];
  return game.choices(game.view(state, seat)).flatMap((choice) => {
    const target = choice.among && targetOf(choice, seat, state, isLastTurn);
    return target === undefined ? [] : { verb: choice.verb, seats: [target] };
  });
}

/**
 * Nobody is harmed until the last dawn, which leaves a ghost and a prisoner. The picks go straight
 * to the referee, since rendering so many cards would take minutes.
 */
export async function playUntilTurn(room, host, players, wanted) {
  for (let turn = 1; turn < wanted; turn++) {
    const table = room.table(host.channelId);
    const picks = players.flatMap((player, seat) =>
      movesOf(table, seat, turn === wanted - 1).map((move) => {
        const attempt = { gameId: table.id, step: stepOf(table), move };
        return room.decide(moveOnCard, player.invocation('/card').request, attempt);
      }),
    );
    await Promise.all(picks);
    await host.confirmed('/host end-turn');
  }
}

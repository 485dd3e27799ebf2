import { randomBytes } from 'node:crypto';

/** A menu's placeholder without its hint, its pick and its range of names. */
export const labelOf = ({ placeholder }) => placeholder.split(/: |：| \(/)[0];

/** Adds the same game again in another channel, with a seed of its own. */
export function copyGame(store, gameId, channel) {
  const id = randomBytes(6).toString('hex');
  const seed = randomBytes(32).toString('hex');
  const place = { channelId: channel.id, guildId: channel.guild.id };
  store.games.add({ ...store.games.get(gameId), ...place, id, seed });
  store.snapshots.save({ ...store.snapshots.get(gameId), gameId: id });
}

/**
 * Plays turns in which nobody dies, so that a late card has as many names as the first. The
 * Psychic and the Werewolves get notes every turn, and the last turn elects a Mayor unless told not to.
 */
export async function playTurns(room, host, players, turns, leavesElection) {
  const roles = room.table(host.channelId).state.players.map(({ dealt }) => dealt);
  const werewolves = players.filter((_, seat) => roles[seat] === 'werewolf');
  for (let turn = 1; turn <= turns; turn++) {
    for (const [seat, player] of players.entries()) {
      const card = await player.press('My card');
      const target = {
        werewolf: werewolves[(werewolves.indexOf(player) + 1) % werewolves.length],
      }[roles[seat]];
      const [menu] = card.menus;
      const harmless = ['Suspect', 'Read'].includes(labelOf(menu));
      const other = players[(seat + 1 + (turn % (players.length - 1))) % players.length];
      await player.pick(labelOf(menu), target?.name ?? (harmless ? other.name : 'Nobody'), card);
      if (turn === turns && !leavesElection && card.menus.some((one) => labelOf(one) === 'Elect')) {
        await player.pick('Elect', players[0].name, card);
      }
    }
    await host.confirmed('/host end-turn');
  }
}

/** Every player makes every pick on their card. */
export async function fillCards(players) {
  for (const [seat, player] of players.entries()) {
    const card = await player.press('My card');
    for (const { custom_id, options } of card.menus) {
      await player.forge(card, custom_id, [options[(seat * 7) % options.length].value]);
    }
  }
}

const NAMES = ['Ana', 'Ben', 'Cleo', 'Dev', 'Eli'];

export async function openLobby(journey, place = journey.channel) {
  const host = journey.person('Host').in(place);
  await host.command('/play mission-vote');
  await place.waitFor(({ buttons }) => buttons.includes('Join'));
  return host;
}

/** A game of Mission Vote at its first ballot, which stays open while `voters` alone vote. */
export async function openBallot(journey, place = journey.channel) {
  const host = await openLobby(journey, place);
  const players = journey.people(...NAMES).map((player) => player.in(place));
  for (const player of players) await player.press('Join', place);
  await host.press('Start', place);
  const proposing = await place.waitFor(({ menus }) => menus.length > 0);
  const [{ options, min_values: size }] = proposing.menus;
  const team = options.slice(0, size).map(({ label }) => label);
  for (const player of players) {
    if (/You picked/.test((await player.pick('Team', team, proposing)).text)) break;
  }
  const board = await place.waitFor(({ buttons }) => buttons.includes('Yes'));
  return { host, voters: players.slice(1), lastVoter: players[0], board };
}

export async function voteOnCard(player) {
  return /Your vote is \*\*(\w+)/.exec((await player.command('/card')).text)?.[1];
}

/** Opens a lobby and has everybody join at once. Resolves with the lobby as it first read. */
export async function rushLobby(host, game, players, options = {}) {
  const before = host.place.mark();
  await host.command(`/play ${game}`, options);
  const lobby = await host.place.waitFor(/Hosted by/, { after: before });
  await Promise.all(players.map((player) => player.press('Join', lobby)));
  return lobby;
}

/** A channel of its own, with people who are new to the bot. The host takes no seat. */
export function newTable(journey, name, size) {
  const place = journey.addChannel(name);
  const players = Array.from({ length: size }, (_, seat) =>
    journey.person(`${name} ${seat + 1}`).in(place),
  );
  return { place, players, host: journey.person(`${name} host`).in(place) };
}

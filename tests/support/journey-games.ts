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
    if (/You proposed/.test((await player.pick('Team', team, proposing)).text)) break;
  }
  const board = await place.waitFor(({ buttons }) => buttons.includes('Yes'));
  return { host, voters: players.slice(1), lastVoter: players[0], board };
}

export async function voteOnCard(player) {
  return /Your vote is \*\*(\w+)/.exec((await player.command('/card')).text)?.[1];
}

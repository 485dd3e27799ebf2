import { begin as beginMatch } from '../../src/games/after-hours/index.ts';
import { triggersFor } from '../../src/games/after-hours/triggers.ts';
import { begin as beginMission } from '../../src/games/mission-vote/index.ts';
import { begin as beginVillage } from '../../src/games/village/index.ts';
import { Room } from './room.ts';
import { gather, startGame, withOpening } from './tables.ts';

export const FIVE = ['Ana', 'Ben', 'Cy', 'Dee', 'Eve'];

/** Ana hosts and proposes first. Dee and Eve are the Blockers. */
export function missionVote({ names = FIVE, ...options } = {}) {
  const roles = ['helper', 'helper', 'helper', 'blocker', 'blocker'];
  const games = withOpening('mission-vote', () => beginMission(roles, 0));
  return startGame('mission-vote', names, { games, ...options });
}

/** Proposes a team, has everyone approve it, and hands in a slip for each of `slips`. */
export async function playMission(players, proposer, team, slips = team.map(() => 'Pass')) {
  const names = proposer.room.table().details.players.map(({ name }) => name);
  await proposer.pick(
    'Team',
    team.map((member) => names[players.indexOf(member)]),
  );
  for (const player of players) await player.press('Yes');
  for (const [index, slip] of slips.entries()) await team[index].press(slip);
}

/** The Helpers win, after Dee fails the second mission. */
export async function playToTheEnd(players) {
  const [ana, ben, cy, dee] = players;
  await playMission(players, ana, [ana, ben]);
  await playMission(players, ben, [ana, ben, dee], ['Pass', 'Pass', 'Fail']);
  await playMission(players, cy, [ana, ben]);
}

const VILLAGE = {
  Ana: { role: 'citizen', mayor: true },
  Ben: { role: 'psychic' },
  Cy: { role: 'doctor' },
  Dee: { role: 'werewolf' },
  Eve: { role: 'werewolf' },
  Fay: { role: 'werewolf' },
  Gus: { role: 'citizen', sheriff: true },
  Hal: { role: 'citizen' },
  Ivy: { role: 'citizen' },
};

/** Unless told otherwise: the original rules, the manual schedule, and a host who does not play. */
export function village(options = {}) {
  const cast = Object.values(VILLAGE).map((part) => ({ mayor: false, sheriff: false, ...part }));
  const games = withOpening('village', ({ settings }, { now }) =>
    beginVillage(cast, settings, now),
  );
  const defaults = { games, hostPlays: false, settings: { schedule: 'manual' } };
  const chosen = { ...defaults, ...options };
  const settings = { rules: 'original', ...chosen.settings };
  return startGame('village', Object.keys(VILLAGE), { ...chosen, settings });
}

/** These people, of whom the first hosts, with practice players in the other seats. */
export async function amongPracticePlayers(gameId, names, { settings, ...options } = {}) {
  const room = new Room(options);
  const players = room.people(...names);
  const [host] = players;
  await gather(host, gameId, players, settings);
  while (room.table().details.players.length < room.table().game.seats.min)
    await host.press('Add practice player');
  await host.press('Start');
  return { room, players, host, mod: room.person('Mod', { moderator: true }) };
}

/** Two Werewolves of `village` kill this player, and the moderator brings the dawn. */
export async function kill({ players, mod }, name) {
  for (const wolf of players.slice(3, 5))
    await wolf.pick('Attack', name, await wolf.command('/card'));
  await mod.confirmed('/host end-turn');
}

/** These players hand in an empty card, and the host ends the turn. */
export async function passTurn(host, players) {
  await sitOut(...players);
  await host.confirmed('/host end-turn');
}

/** The button is under `More`, unless the card has nothing else to offer. */
export async function sitOut(...players) {
  const label = 'Sit this turn out';
  let answer: unknown;
  for (const player of players) {
    const card = await player.command('/card');
    answer = await player.press(
      label,
      card.buttons.includes(label) ? card : await player.press('More', card),
    );
  }
  return answer;
}

/** Runs the act, and returns its answer if it was private and changed nothing else at all. */
export async function refused(room, act) {
  const stored = () =>
    ['games', 'snapshots', 'journal'].map((name) =>
      room.store.sqlite.prepare(`select * from ${name}`).all(),
    );
  const before = JSON.stringify(stored());
  const sent = room.discord.sent.length;
  const answer = await act();
  if (JSON.stringify(stored()) !== before) throw new Error(`It changed the game: ${answer.text}`);
  if (room.discord.sent.slice(sent).some(({ onlyFor }) => onlyFor !== answer.onlyFor)) {
    throw new Error(`Somebody else heard of it: ${answer.text}`);
  }
  return answer.text;
}

/** Everybody opens their card, so that the clock starts. Ana hosts, Cy is the Detective and Dee leads. */
export async function afterHours({ trigger = 'Hum a tune', ...options } = {}) {
  const handfuls = FIVE.map(() => triggersFor('video').slice(0, 6));
  const games = withOpening('after-hours', ({ seats, settings }) =>
    beginMatch(seats, settings, { detective: 2, leader: 3, handfuls }),
  );
  const game = await startGame('after-hours', FIVE, { games, ...options });
  const leader = game.players[3];
  await leader.write('Write my own', trigger, await leader.command('/card'));
  for (const player of game.players) await player.press('My card');
  return game;
}

/** A villager writes with one of the buttons on their card. */
export async function writeOnCard(person, label, text, ...to) {
  return person.write(label, text, await person.behind('Messages'), ...to);
}

/** All that a recap gives this person: its pages, its pictures and both exports. */
export async function allOfRecap(person, on) {
  const first = await person.press(on ? 'Recap 1' : 'Recap', on);
  const seen = [];
  for (const label of ['Timeline', 'Export CSV', 'Export JSON'])
    if (first.buttons.includes(label)) seen.push(await person.press(label, first));
  for (
    let page = first;
    page;
    page = page.buttons.includes('Next') && (await person.press('Next', page))
  )
    seen.push(page);
  return seen
    .flatMap(({ text, files }) => [text, ...files.map(({ data }) => String(data))])
    .join('\n');
}

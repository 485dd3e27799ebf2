import { setTimeout as sleep } from 'node:timers/promises';
import { StandIn } from '../../src/demo/stand-in/stand-in.ts';
import { SECOND } from '../../src/engine/time/time.ts';
import { Journey } from '../support/journey.ts';
import { newTable, rushLobby } from '../support/journey-games.ts';
import { median, printTable, rounded } from './figures.ts';
import { playAfterHours, playMissionVote, playVillage } from './scripted-games.ts';
import { Stopwatch } from './stopwatch.ts';

/** Milliseconds from seeing a board to pressing, drawn anew for each person and press. */
const PACES = {
  brisk: { min: 1000, max: 3000 },
  instant: { min: 0, max: 0 },
};

const GAMES = {
  'mission-vote': { seats: 10, options: {}, play: playMissionVote },
  'after-hours': { seats: 12, options: { 'trigger-seconds': 5 }, play: playAfterHours },
  village: { seats: 40, options: { schedule: 'manual' }, play: playVillage },
};

/** By the last of these, the rush has used up its share of the minute's first DMs. */
const SECONDS_INTO_RUSH = [0, 3, 10, 40];

/** Gives each case a stand-in and a bot. All start before any plays, since starting takes a core. */
async function sideBySide(cases, standInOptions, measure) {
  const journeys = [];
  try {
    for (const index of cases.keys()) {
      const discord = await StandIn.start({ ...standInOptions, seed: index + 1 });
      journeys.push(new Journey(discord, { LOG_LEVEL: 'info' }));
      await journeys[index].bot.start();
    }
    const figures = await Promise.all(cases.map((one, index) => measure(journeys[index], one)));
    const violations = journeys.flatMap(({ discord }) => discord.violations);
    if (violations.length > 0) throw new Error(violations.join('\n'));
    return Object.fromEntries(cases.map((one, index) => [one, figures[index]]));
  } finally {
    for (const journey of journeys) await journey.close();
  }
}

function spread(values) {
  return values.length === 0 ? '' : `${rounded(median(values))}, ${rounded(Math.max(...values))}`;
}

/** The limits come on once everybody has had a DM, so that every later card is really sent. */
async function timeGame(journey, game, reaction) {
  const { seats, options, play } = GAMES[game];
  const { discord } = journey;
  const { place, players, host } = newTable(journey, 'Player', seats);
  const lobby = await rushLobby(host, game, players, options);
  for (const { dms } of players) await dms.waitFor('You have joined');
  discord.conditions.rateLimits = true;

  const watch = new Stopwatch(journey, place, reaction);
  const board = await watch.decide([() => host.press('Start', lobby)], {
    board: /### Mission 1: pick a team|## Open your card\n|\*\*Turn 1\.\*\*/,
  });
  await play(watch, { players, host }, board);
  const [deal, ...results] = watch.results;
  const [, ...boards] = watch.boards;
  return {
    'from Start to the board': deal,
    decisions: results.length,
    'to the result': spread(results),
    'to the next board': spread(boards),
    windows: watch.losses.length,
    'lost of a window': spread(watch.losses),
    '429s': discord.limiter.refusedInAll,
  };
}

/** The five press `Join` together and `Start` at once, so their welcomes give them no head start. */
async function timeRoles(journey, secondsIntoRush) {
  const crowd = newTable(journey, 'Villager', 40);
  const { players, host } = newTable(journey, 'Newcomer', 5);
  const rush = rushLobby(crowd.host, 'village', crowd.players, { schedule: 'manual' });
  await sleep(secondsIntoRush * SECOND);
  const lobby = await rushLobby(host, 'mission-vote', players);
  const startedAt = Date.now();
  await host.press('Start', lobby);
  const cards = await Promise.all(players.map(({ dms }) => dms.waitFor('You are a')));
  await rush;
  return {
    'to the last role': Math.max(...cards.map(({ at }) => at)) - startedAt,
    '429s': journey.discord.limiter.refusedInAll,
  };
}

/** What people wait for when requests take time and meet Discord's limits. */
export async function benchWaits(onlyCase) {
  for (const [pace, reaction] of Object.entries(PACES).filter(([one]) => one.includes(onlyCase))) {
    const rows = await sideBySide(Object.keys(GAMES), { rateLimits: false }, (journey, game) =>
      timeGame(journey, game, reaction),
    );
    printTable(`From the deciding press, in ${pace} play (ms: median, worst)`, rows);
  }
  if (!'rush'.includes(onlyCase)) return;
  const rows = await sideBySide(SECONDS_INTO_RUSH, {}, timeRoles);
  printTable('From Start to five role DMs (ms), by seconds into a rush of 40 elsewhere', rows);
}

import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { controlsOf } from '../../src/demo/stand-in/chat/component-tree.ts';
import { MINUTE, SECOND } from '../../src/engine/time/time.ts';
import { deliberately } from '../support/journey-person.ts';
import { withContender } from './contender.ts';
import { median } from './figures.ts';
import { answerTo, openCard, textOf } from './picks.ts';
import { Town } from './town.ts';
import { fillCards } from './villages.ts';

const DAWNS = 1000;
const LEAD = 15 * SECOND;
/** All of them would take twenty minutes, and the pace is steady. */
const CARDS_TIMED = 300;
const GIVE_UP_AFTER = 10 * MINUTE;

/** Makes every Village but the first, where the probes pick, dawn at the same instant. */
function scheduleDawns(path, town, dawnAt) {
  const sqlite = new Sqlite(path);
  const others = 'select id from games where channel_id != :spared';
  const values = { dawnAt, spared: town.channels[0].id };
  const clock = "json_set(state, '$.clock.dawnAt', :dawnAt, '$.clock.reminded', json('true'))";
  sqlite.prepare(`update snapshots set state = ${clock} where game_id in (${others})`).run(values);
  sqlite.prepare(`update games set wake_at = :dawnAt where id in (${others})`).run(values);
  sqlite.close();
  return path;
}

/** Five people at a game of Mission Vote. Returns a function that opens, starts and leaves one. */
function missionVote(discord, users, channel) {
  const nextBoard = (label) =>
    new Promise((resolve) => {
      discord.messages.on('change', function listener(_, message) {
        const control = controlsOf(message.components).find((one) =>
          (one.label ?? one.placeholder).startsWith(label),
        );
        if (message.channel !== channel || message.onlyFor || !control) return;
        discord.messages.off('change', listener);
        resolve({ message, id: control.custom_id });
      });
    });
  const press = (user, { message, id }, values) =>
    answerTo(deliberately(discord, user, () => discord.forge(user, message, id, values)));
  const [host] = users;

  return async function boardWait() {
    const lobby = nextBoard('Join');
    const typedAt = performance.now();
    await answerTo(discord.command(host, channel, { path: 'play mission-vote', values: {} }));
    const { message, id } = await lobby;
    const lobbyWait = performance.now() - typedAt;
    for (const user of users) await press(user, { message, id });

    const board = nextBoard('Team');
    const startedAt = performance.now();
    await press(host, { message, id: id.replace('join', 'start') });
    await board;
    const startWait = performance.now() - startedAt;
    const question = await answerTo(discord.command(host, channel, { path: 'leave', values: {} }));
    await press(host, { message: question, id: controlsOf(question.components)[0].custom_id });
    return Math.max(lobbyWait, startWait);
  };
}

function busiestSecond(times) {
  let from = 0;
  return times.reduce((most, time, index) => {
    while (times[from] <= time - SECOND) from++;
    return Math.max(most, index - from + 1);
  }, 0);
}

export async function measureDawns() {
  const arrange = (_, players) => fillCards(players);
  const town = await Town.found({ villages: DAWNS + 1, logRequests: true, arrange });
  const { discord, users, channels } = town;
  const liveChannel = town.addChannel();
  const dawnAt = Date.now() + LEAD;
  const freshDatabase = town.freshDatabase.bind(town);
  town.freshDatabase = () => scheduleDawns(freshDatabase(), town, dawnAt);

  const sentAt = [];
  const cardsAt = [];
  const reports = { sent: 0, withPicture: 0, beforeFirstDm: null, lastAt: 0 };
  discord.messages.on('change', (_, message) => {
    if (message.onlyFor) return;
    sentAt.push(performance.now());
    if (!message.channel.guild) {
      // The live game's DMs are meant to overtake the reports.
      if (!(message.content || textOf(message)).includes('The Village')) return;
      reports.beforeFirstDm ??= reports.sent;
      if (!message.content) cardsAt.push(performance.now());
    } else if (textOf(message).includes('Dawn of turn')) {
      reports.sent++;
      reports.withPicture += message.attachments.length;
      reports.lastAt = Date.now();
    }
  });

  const result = await withContender('bot', town, async () => {
    const pick = await openCard(discord, users[0], channels[0]);
    const requestsBefore = discord.requests.filter(
      ({ path }) => !path.endsWith('/commands'),
    ).length;
    for (let picks = 0; picks < 100; picks++) await pick('bot');
    await sleep(dawnAt - Date.now() - SECOND);
    const requests = discord.requests.filter(({ path }) => !path.endsWith('/commands')).length;

    // Not the one who picks, whose `Start` could be taken for a double tap.
    const boardWait = missionVote(discord, users.slice(1, 6), liveChannel);
    const isOver = () => cardsAt.length >= CARDS_TIMED || Date.now() > dawnAt + GIVE_UP_AFTER;
    const waits = [];
    const boardWaits = [];
    const picking = async () => {
      for (; !isOver(); await sleep(20)) {
        const pressedAt = performance.now();
        await pick('bot');
        waits.push(performance.now() - pressedAt);
      }
    };
    const playing = async () => {
      for (await sleep(2 * SECOND); !isOver(); await sleep(5 * SECOND))
        boardWaits.push(await boardWait());
    };
    await Promise.all([picking(), playing()]);
    return {
      'requests for one pick': (requests - requestsBefore) / 100,
      'median wait of a pick (ms)': median(waits),
      'longest wait of a pick (ms)': Math.max(...waits),
      'longest wait for a Mission Vote board (ms)': Math.max(...boardWaits),
      'reports before the first Village DM': reports.beforeFirstDm ?? reports.sent,
      'reports with their picture': reports.withPicture,
      'seconds to the last report': (reports.lastAt - dawnAt) / SECOND,
      'cards a second by DM': ((cardsAt.length - 1) * SECOND) / (cardsAt.at(-1) - cardsAt[0]),
      'most messages and edits in one second': busiestSecond(sentAt),
    };
  });
  await town.close();
  return result;
}

import { SECOND } from '../../../../src/engine/time/time.ts';
import { LONGEST_SILENCE } from '../../../../src/referee/service/uptime.ts';
import {
  AFTER_HOURS_SETTINGS,
  holdBallot,
  holdVote,
  playMissionVote,
  playWithInformant,
  prepareRound,
} from '../live-games.ts';
import { boardIn } from './places.ts';

const AFTER_HOURS_PLAYERS = 8;
const SAVED = /✅/;

async function playAfterHours(keeper, bot, table, host) {
  const { time, repeat, confirmed } = keeper;
  const { players, board } = table;
  const [first] = players;
  const detective = await prepareRound(table, async (card) => {
    const [{ custom_id, options }] = card.menus;
    const pick = (round) => first.forge(card, custom_id, [options[round].value]);
    await repeat('After Hours: Trigger', pick, SAVED);
    await time('After Hours: Write my own', () => first.open('Write my own', card));
    await time('After Hours: Write my own, the form', () => first.submit('A yawn'), SAVED);
  });

  // Only an outage makes a pause with a button.
  await bot.ask('jump', LONGEST_SILENCE + SECOND);
  await host.place.waitFor(({ buttons }) => buttons.includes('Resume'));
  await bot.idle();
  await time('After Hours: Resume', () => first.press('Resume', host.place));

  await holdBallot(table, 'Call check-in', () => 'Not yet');
  await holdVote(table, detective);
  const between = await board();
  await time('After Hours: Next round', () => first.press('Next round', between), /round/i);
  await confirmed('After Hours: /host redeal', host, () => host.command('/host redeal'));
  await confirmed('After Hours: /host end', host, () => host.command('/host end'));
}

/** The two live games, one after the other in one channel. */
export async function evening(keeper, { members, moderator, places }, bot) {
  const { time, pass } = keeper;
  const place = places.evening;
  const host = moderator.in(place);
  const board = () => boardIn(place, keeper);

  async function start(title, game, count, settings) {
    const players = members.slice(0, count).map((member) => member.in(place));
    await time(`/play ${game}`, () => host.command(`/play ${game}`, settings));
    const lobby = await board();
    for (const player of players) await player.press('Join', lobby);
    await time(`${title}: Start`, () => host.press('Start', lobby), /dealing/);
    return { players, board, time, pass };
  }

  await playWithInformant(
    await start('Mission Vote for ten', 'mission-vote', 10, { informant: 'on' }),
  );
  const missions = await start('Mission Vote', 'mission-vote', 5);
  await playMissionVote(missions, { rejectsFirstTeam: true });
  for (const label of ['Play again', 'Switch game']) {
    await time(`Mission Vote: ${label}`, () => host.press(label, place));
  }
  await host.press('Confirm', await host.command('/host end'));

  const table = await start(
    'After Hours',
    'after-hours',
    AFTER_HOURS_PLAYERS,
    AFTER_HOURS_SETTINGS,
  );
  await playAfterHours(keeper, bot, table, host);
  await start('After Hours on voice', 'after-hours', 12, { medium: 'voice', trigger: 'drawn' });
  await host.press('Confirm', await host.command('/host end'));
}

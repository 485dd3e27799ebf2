import { expect, test } from 'vitest';
import { Play } from '../../../src/engine/contract/play.ts';
import { SECOND } from '../../../src/engine/time/time.ts';
import { afterHours } from '../../../src/games/after-hours/index.ts';
import { triggersFor } from '../../../src/games/after-hours/triggers.ts';
import { settingsOf } from '../../support/settings.ts';
import { startGame } from '../../support/tables.ts';
import { FIVE } from './cast.ts';

const NAMES = Object.keys(FIVE);
const SEEN = /gesture|watch|stare|camera on|on video/i;

const dealt = (settings, seed) =>
  new Play(afterHours, seed).setUp(
    { seats: 5, settings: settingsOf(afterHours, settings), first: null },
    0,
  ).state;

test.each(['video', 'voice'])(
  'on %s, every trigger that is offered or drawn suits it',
  (medium) => {
    for (let seed = 0; seed < 20; seed++) {
      const offered = dealt({ medium }, `${seed}`).round.handfuls.flat();
      const drawn = dealt({ medium, trigger: 'drawn' }, `${seed}`).round.trigger;
      expect(triggersFor(medium)).toEqual(expect.arrayContaining([...offered, drawn]));
    }
  },
);

test('a drawn trigger takes one look at the card, and only the Detective lacks it', async () => {
  const settings = { trigger: 'drawn' };
  const { room, players } = await startGame('after-hours', NAMES, { settings });
  const { trigger, detective } = room.table().state.round;
  for (const [seat, player] of players.entries()) {
    const card = await player.press('My card');
    expect(card.text.includes(trigger)).toBe(seat !== detective);
    expect(card.menus).toEqual([]);
  }
  await room.pass(5 * SECOND);
  expect(room.board().buttons).toContain('Call vote');
});

test.each(['picked', 'drawn'])(
  'on voice with a %s trigger, nothing asks anybody to look',
  async (trigger) => {
    const settings = { medium: 'voice', trigger };
    const { room, players } = await startGame('after-hours', NAMES, { settings });
    const lookAtCards = async () => {
      for (const player of players) await player.press('My card');
      await room.pass(30 * SECOND);
    };
    await lookAtCards();
    await lookAtCards();
    await players[0].press('Call vote');
    await lookAtCards();
    await room.pass(300 * SECOND);
    const rules = await players[0].command('/rules');
    const [menu] = rules.menus;
    for (const { label } of menu.options) await players[0].pick(menu.placeholder, label, rules);
    const read = room.discord.sent.map(({ text }) => text);
    expect(read.join()).toContain('Time is up');
    expect(read.filter((text) => SEEN.test(text))).toEqual([]);
  },
);

import { SnowflakeUtil } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../../src/engine/time/time.ts';
import { describeGuess } from '../../../src/games/after-hours/wording/terms.ts';
import { afterHours, FIVE, missionVote, playToTheEnd, refused } from '../../support/casts.ts';
import { Room } from '../../support/room.ts';
import { FIVE_SEATS, gather } from '../../support/tables.ts';

const ASKED = 'looked like a double tap';
const HASTY = [200, 600];
const SLOW = 2000;

/** A press that Discord has timed so many milliseconds after the room's present. */
function tap(after, person, label, on) {
  const { room } = person;
  const message = on ?? room.channel().findLast(({ buttons }) => buttons.includes(label));
  const { custom_id } = message.controls.find((control) => control.label === label);
  const press = person.pressing(message, custom_id);
  press.request.id = String(SnowflakeUtil.generate({ timestamp: room.now + after }));
  return person.send(press, message);
}

/** The first half of a double tap, on a control that changes nothing. */
async function firstTap(person) {
  const page = await person.command('/rules', { game: 'village' });
  const [{ custom_id, options }] = page.menus;
  const press = person.pressing(page, custom_id, [options[0].value]);
  press.request.id = String(SnowflakeUtil.generate({ timestamp: person.room.now }));
  await person.send(press, page);
}

async function lobby() {
  const room = new Room();
  const players = room.people(...FIVE);
  await gather(players[0], 'mission-vote', players, FIVE_SEATS);
  return { room, players };
}

async function finished() {
  const game = await missionVote();
  await playToTheEnd(game.players);
  return game;
}

/** By label: who can press it, on which message if that is private, and how to see that it worked. */
const GUARDED = {
  async Start() {
    const { room, players } = await lobby();
    return { person: players[0], isDone: () => room.table().status === 'running' };
  },
  async Leave() {
    const { room, players } = await lobby();
    return { person: players[1], isDone: () => room.table().details.players.length === 4 };
  },
  async 'Play again'() {
    const { room, host } = await finished();
    return { person: host, isDone: () => room.table()?.game.id === 'mission-vote' };
  },
  async 'Switch game'() {
    const { room, host } = await finished();
    return { person: host, isDone: () => room.table()?.game.id === 'after-hours' };
  },
  async Agree() {
    const { room, players } = await missionVote();
    await players[0].confirmed('/host end');
    for (const player of players.slice(1, 3)) await player.press('Agree');
    return { person: players[3], isDone: () => !room.table() };
  },
  async Restore() {
    const { room, mod } = await missionVote();
    await mod.confirmed('/reset');
    return { person: mod, isDone: () => room.table()?.status === 'running' };
  },
  async 'Stop waiting'() {
    const { room } = await lobby();
    const person = room.person('Fay');
    const on = await person.press('Wait for a seat');
    return { person, on, isDone: () => room.table().details.waiting.line.length === 0 };
  },
  async 'Call vote'() {
    const { room, players, host } = await afterHours({ settings: { 'trigger-seconds': 5 } });
    while (!room.board().buttons.includes('Call vote')) {
      for (const player of players) await player.press('My card');
      await room.pass(5 * SECOND);
    }
    return { person: host, isDone: () => room.table().state.phase.name === 'ballot' };
  },
  async Confirm() {
    const { room, mod } = await missionVote();
    return { person: mod, on: await mod.command('/host end'), isDone: () => !room.table() };
  },
};

describe.each(Object.keys(GUARDED))('`%s`', (label) => {
  test.each(HASTY)('asks first %i ms after another press, and `Confirm` does it', async (gap) => {
    const { person, on, isDone } = await GUARDED[label]();
    await firstTap(person);
    expect(await refused(person.room, () => tap(gap, person, label, on))).toContain(ASKED);
    expect(isDone()).toBe(false);
    await tap(SLOW, person, 'Confirm', person.transcript.at(-1));
    expect(isDone()).toBe(true);
  });

  test('does not ask after a slow press', async () => {
    const { person, on, isDone } = await GUARDED[label]();
    await firstTap(person);
    await tap(SLOW, person, label, on);
    expect(isDone()).toBe(true);
  });

  test("does not ask after somebody else's press", async () => {
    const { person, on, isDone } = await GUARDED[label]();
    await firstTap(person.room.person('Zed'));
    await tap(HASTY[0], person, label, on);
    expect(isDone()).toBe(true);
  });
});

describe('on a ballot', () => {
  /** Cy, the Detective, has just picked Dee, the Leader. */
  async function picked() {
    const { room, players, host } = await afterHours({ settings: { 'trigger-seconds': 5 } });
    while (!room.board().buttons.includes('Call check-in')) {
      for (const player of players) await player.press('My card');
      await room.pass(5 * SECOND);
    }
    await host.press('Call check-in');
    const cy = players[2];
    const question = await tap(0, cy, 'Dee');
    const resultOfCheckIn = async () => {
      await room.pass(2 * MINUTE);
      return /The check-in is over\. (.+)/.exec(room.said())[1];
    };
    return { room, cy, question, resultOfCheckIn };
  }

  test.each(HASTY)('a second name after %i ms does not replace the saved pick', async (gap) => {
    const { room, cy, resultOfCheckIn } = await picked();
    expect(await refused(room, () => tap(gap, cy, 'Ben'))).toContain(
      `${ASKED}. Is your pick **Dee**?`,
    );
    expect(await resultOfCheckIn()).toBe(describeGuess('right-guess'));
  });

  test('`Confirm` under that question makes the saved pick final', async () => {
    const { cy, resultOfCheckIn } = await picked();
    const receipt = await tap(SLOW, cy, 'Confirm', await tap(200, cy, 'Ben'));
    expect(receipt.text).toContain('Your answer is in');
    expect(await resultOfCheckIn()).toBe(describeGuess('right-guess'));
  });

  test('a slow second name replaces it', async () => {
    const { cy, resultOfCheckIn } = await picked();
    expect((await tap(SLOW, cy, 'Ben')).text).toContain('You picked **Ben**');
    expect(await resultOfCheckIn()).toBe(describeGuess('wrong-guess'));
  });

  // Somebody who has scrolled up to a name is taken back down, where `Confirm` can be under their finger.
  test.each(HASTY)('`Confirm` after %i ms asks before the pick is final', async (gap) => {
    const { room, cy, question } = await picked();
    expect(await refused(room, () => tap(gap, cy, 'Confirm', question))).toContain(ASKED);
    const receipt = await tap(2 * gap, cy, 'Confirm', cy.transcript.at(-1));
    expect(receipt.text).toContain('Your answer is in');
  });
});

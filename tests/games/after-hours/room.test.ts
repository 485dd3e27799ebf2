import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../../src/engine/time/time.ts';
import { migrateStoredJson } from '../../support/stored.ts';
import { startGame } from '../../support/tables.ts';

const NAMES = ['Ana', 'Ben', 'Cy', 'Dee'];

async function openCards({ players }) {
  const cards = [];
  for (const player of players) cards.push(await player.press('My card'));
  return cards;
}

/** From the start of a phase to the start of the next. */
const STEPS = {
  roles: openCards,
  trigger: ({ room }) => room.pass(30 * SECOND),
  briefing: openCards,
  'lead-in': ({ room }) => room.pass(5 * SECOND),
  play: ({ players }) => players[0].press('Call check-in'),
  ballot: ({ room }) => room.pass(4 * MINUTE),
  between: ({ players }) => players[0].press('Next round'),
};

const phaseOf = ({ room }) => room.table().state.phase.name;

async function playTo(phase, match) {
  while (phaseOf(match) !== phase) await STEPS[phaseOf(match)](match);
  return match;
}

async function matchIn(phase) {
  const match = await playTo(phase, await startGame('after-hours', NAMES));
  const { detective, leader } = match.room.table().state.round;
  const follower = match.players.find((_, seat) => seat !== detective && seat !== leader);
  return { ...match, detective: match.players[detective], leader: match.players[leader], follower };
}

/** Takes out of the stored match what 0.1.0 did not have. */
async function asStoredByOlderRelease({ room }) {
  const { id: gameId, state } = room.table();
  const { handfuls, decoys: _decoys, ...round } = state.round;
  const { unconfirmed: _unconfirmed, ...phase } = state.phase;
  if (phase.picks) phase.picks = phase.picks.map(() => null);
  const older = { ...state, phase, round: { ...round, suggestions: handfuls[round.leader] } };
  room.store.snapshots.save({ gameId, state: JSON.stringify(older) });
  await migrateStoredJson(room);
}

describe('a card', () => {
  test('has the same controls and gives the same receipt for every role', async () => {
    const match = await matchIn('roles');
    const seen = [];
    for (const [seat, card] of (await openCards(match)).entries()) {
      const [{ options, placeholder }] = card.menus;
      const after = await match.players[seat].pick('Trigger', options[0].label, card);
      expect(after.text).toContain('Your pick: ');
      const receipt = after.text.split('\n').at(-1);
      seen.push([card.buttons, placeholder, options.length, after.kind, receipt]);
    }
    const saved = '✅ Saved. You can still change it.';
    expect(seen).toEqual(
      NAMES.map(() => [['My card', 'Write my own'], 'Trigger', 6, 'replace', saved]),
    );
  });

  test("has the time left at each press, between the board's readings", async () => {
    const { room, follower } = await matchIn('trigger');
    await room.pass(7 * SECOND);
    const card = await follower.press('My card');
    expect(card.text).toContain('**23 seconds** left');
    await room.pass(2 * SECOND);
    expect((await follower.write('Write my own', 'Wink', card)).text).toContain(
      '**21 seconds** left',
    );
    expect(room.board().text).toContain('**30 seconds**');
  });

  test('comes by DM without a second ring', async () => {
    const { players } = await matchIn('play');
    for (const { cardDms, notifications } of players) {
      expect(cardDms).toHaveLength(2);
      expect(notifications).toHaveLength(3);
    }
  });
});

test.each(['detective', 'leader', 'follower'])(
  'a late trigger of the %s is refused below the newest board',
  async (role) => {
    const { room, [role]: player } = await matchIn('trigger');
    const card = await player.press('My card');
    const form = await player.press('Write my own', card);
    await room.pass(30 * SECOND);
    const answers = [
      await player.send({ ...player.pressing(card, form.body.custom_id), text: 'Wink' }, card),
      await player.pick('Trigger', card.menus[0].options[0].label, card),
    ];
    const refusal = {
      kind: 'reply',
      text: expect.stringMatching(/^The time to pick is over.*not saved/),
    };
    expect(answers).toMatchObject([refusal, refusal]);
    expect(room.table().state.round.trigger).not.toBe('Wink');
  },
);

describe('a pick', () => {
  test('cannot be confirmed after a later one', async () => {
    const { room, detective, leader, follower } = await matchIn('ballot');
    const earlier = await detective.press(leader.name);
    const latest = await detective.press(follower.name);
    expect((await detective.press('Confirm', earlier)).text).toContain(
      `changed your pick to **${follower.name}**`,
    );
    expect(room.board().text).toContain('Confirmed so far: 0 of 4');
    expect((await detective.press('Confirm', latest)).text).toContain('Your answer is in.');
  });

  test('counts when time runs out, also after a restart, and its late Confirm says so', async () => {
    const { room, detective, leader } = await matchIn('ballot');
    const question = await detective.press(leader.name);
    await room.restart({ after: MINUTE });
    await leader.press('Resume');
    await room.pass(2 * MINUTE);
    expect(room.said()).toContain('Round 1: Detective wins');
    expect((await detective.press('Confirm', question)).text).toContain('your latest pick counted');
  });

  test('does not move the end of a ballot whose board is late', async () => {
    const endAfter = async (picks) => {
      const { room, players } = await matchIn('play');
      const [ana] = players;
      const board = room.board();
      await room.pass(SECOND);
      await ana.handOver(ana.pressing(board, board.controls[0].custom_id), board);
      const [status] = await ana.handOver(ana.invocation('/status'));
      room.skip(3 * SECOND);
      if (picks) {
        const [asked] = await ana.handOver(
          ana.pressing(status, status.controls[1].custom_id),
          status,
        );
        expect(asked.buttons).toEqual(['Confirm']);
      }
      room.skip(SECOND / 2);
      expect(room.table().details.play.countdown.isShown).toBe(false);
      await room.deliver();
      return room.table().state.phase.timer;
    };
    expect(await endAfter(true)).toEqual(await endAfter(false));
  });
});

test('a match that runs out of time rings once, and its result tells the last round and then the score', async () => {
  const match = await matchIn('roles');
  for (let round = 1; round < 4; round++) await playTo('roles', await playTo('between', match));
  await playTo('play', match);
  const rungBefore = match.leader.notifications.length;
  await match.room.pass(2 * MINUTE);
  expect(match.leader.notifications.slice(rungBefore)).toEqual([
    expect.stringMatching(/^⏰ Time is up/),
  ]);
  const { text } = match.room.channel().at(-1);
  expect(text).toMatch(/### Round 4: Group wins.*won the most rounds.*## Match over/s);
  expect(text).not.toMatch(/\*\*(Detective|Leader|Follower):\*\*/);
});

describe('stored by an older release', () => {
  test.each(Object.keys(STEPS))(
    'a match in the %s phase plays on into the next round',
    async (phase) => {
      const match = await matchIn(phase);
      await asStoredByOlderRelease(match);
      await playTo('roles', await playTo('between', match));
      expect(match.room.board().text).toContain('Round 2 of 4');
      expect(match.room.table().state.round.handfuls).toHaveLength(4);
    },
  );

  test("the Leader's menu still works, and the others get one too", async () => {
    const match = await matchIn('trigger');
    const { room, leader, detective } = match;
    const card = await leader.press('My card');
    await asStoredByOlderRelease(match);
    const { label } = card.menus[0].options[0];
    await leader.pick('Trigger', label, card);
    const other = await detective.press('My card');
    expect(other.menus[0].options).toHaveLength(6);
    expect(
      (await detective.pick('Trigger', other.menus[0].options[5].label, other)).text,
    ).toContain('Saved');
    await room.pass(30 * SECOND);
    expect(room.table().state.round.trigger).toBe(label);
  });

  test('a Confirm seals a pick that is not on record', async () => {
    const match = await matchIn('ballot');
    const { room, detective, leader } = match;
    const question = await detective.press(leader.name);
    await asStoredByOlderRelease(match);
    expect((await detective.press('Confirm', question)).text).toContain('Your answer is in.');
    await room.pass(2 * MINUTE);
    expect(room.said()).toContain('Round 1: Detective wins');
  });
});

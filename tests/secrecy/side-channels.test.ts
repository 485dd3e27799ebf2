import { describe, expect, test } from 'vitest';
import { twins as afterHours } from './after-hours-twins.ts';
import { twins as missionVote } from './mission-vote-twins.ts';
import { playWorlds } from './twin-run.ts';
import { acrossDawn, beforeDawn } from './village-twins.ts';

/** Probes are rolled back, but their log lines would stay. */
function unprobed(twin, afterwards = () => {}) {
  return {
    ...twin,
    async play(table, world) {
      table.probe = async () => {};
      await twin.play(table, world);
      await afterwards(table);
    },
  };
}

describe('the order and kind of log lines do not tell', () => {
  async function expectSameLog(twin) {
    const [one, other] = (await playWorlds(unprobed(twin))).map(({ room }) =>
      room.logs.map((line) => ({ ...JSON.parse(line), time: undefined })),
    );
    expect(one.length).toBeGreaterThan(0);
    expect(one).toEqual(other);
  }

  test('who the Blockers are', () =>
    expectSameLog(missionVote['who the Blockers are, even for the other Blocker']));
  test('who the Detective is', () =>
    expectSameLog(afterHours['who the Detective is, for the Followers and the Leader']));
  test('whether an infection took', () =>
    expectSameLog(acrossDawn['infecting the Priest or a Citizen']));

  test('whether a Fail was refused', () =>
    expectSameLog(missionVote['whether a Fail was refused or changed to a Pass']));
  test('when the Leader chose', () =>
    expectSameLog(afterHours['when the Leader chose, and how often']));
});

/** Discord hands a message's nonce to its readers, and a hash of a small count hides nothing. */
describe('a nonce does not tell', () => {
  /** The same public game ids, with other secret seeds. */
  const OTHER_SECRETS = {
    room(room) {
      const { randomHex } = room;
      room.randomHex = (bytes) =>
        bytes > 8 ? randomHex(bytes).replace(/./, 'x') : randomHex(bytes);
    },
  };

  /** A nonce may differ between the worlds only if it is made with a secret. */
  async function expectNoCounter(twin, reader) {
    const tables = [...(await playWorlds(twin)), ...(await playWorlds(twin, OTHER_SECRETS))];
    const [one, other, reseeded] = tables.map(({ people }) =>
      people[reader].transcript.flatMap(({ body }) => body.nonce ?? []),
    );
    expect(one.length).toBeGreaterThan(0);
    expect(one.filter((nonce, at) => nonce !== other[at] && nonce === reseeded[at])).toEqual([]);
  }

  test('who played which slip', () =>
    expectNoCounter(
      unprobed(
        missionVote['who played which slip and in what order, also in the recap and the exports'],
      ),
      'Cy',
    ));

  test('how many cards are missing', () =>
    expectNoCounter(
      unprobed(beforeDawn['whether anyone has handed in when the reminder goes out']),
      'Max',
    ));

  test('that a sealed vote was changed', () =>
    expectNoCounter(
      unprobed(missionVote['a vote, until the fifth is in'], ({ people }) =>
        people.Ben.command('/host pause'),
      ),
      'Visitor',
    ));
});

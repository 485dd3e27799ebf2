import Sqlite from 'better-sqlite3';
import { DiscordAPIError } from 'discord.js';
import { describe, expect, test, vi } from 'vitest';
import { HOUR, MINUTE } from '../../src/engine/time/time.ts';
import { missionVote, playToTheEnd, village } from '../support/casts.ts';
import { gather } from '../support/tables.ts';
import { always, failing, isDm, isSend, says } from './courier/mail.ts';

function fillDisk(room) {
  return vi.spyOn(room.store.journal, 'write').mockImplementation(() => {
    throw new Sqlite.SqliteError('database or disk is full', 'SQLITE_FULL');
  });
}

describe('a menu stays selected, so the answer has a fresh one', () => {
  test('when a pick on the board was not saved', async () => {
    const { room, host } = await missionVote();
    const disk = fillDisk(room);
    const answer = await host.pick('Team', ['Ana', 'Ben']);
    disk.mockRestore();
    expect(answer.text).toContain('not saved');
    await host.pick('Team', ['Ana', 'Ben'], answer);
    expect(room.board().text).toContain('picked **Ana and Ben**');
  });

  test('when the game was reset, and comes back', async () => {
    const { mod, players } = await village();
    const [, psychic] = players;
    await mod.confirmed('/reset');
    const answer = await psychic.pick('Read', 'Dee', psychic.cardDms[0]);
    expect(answer.text).toContain('was reset');
    await mod.command('/reset', { undo: true });
    expect((await psychic.pick('Read', 'Dee', answer)).text).toContain(
      'Saved. You will read **Dee**',
    );
  });

  test('when a pick on a card was one press too many', async () => {
    const { room, players } = await village({ pressesPerMinute: 2 });
    const [, psychic] = players;
    const answer = await psychic.pick('Read', 'Dee', await psychic.press('My card'));
    expect(answer.text).toContain('did not count');
    await room.pass(MINUTE);
    expect((await psychic.pick('Read', 'Dee', answer)).menus[0].placeholder).toBe('Read: Dee');
  });
});

describe('an export', () => {
  const hasFile = ({ files }) => files !== undefined;
  async function exportAfter(prepare) {
    const { room, players, host } = await missionVote();
    await playToTheEnd(players);
    const recap = await host.press('Recap');
    prepare?.(room);
    const before = room.discord.requests.length;
    return {
      answer: await host.press('Export CSV', recap),
      sent: room.discord.requests.slice(before),
    };
  }

  test('is acknowledged before it is uploaded', async () => {
    const { answer, sent } = await exportAfter();
    expect(sent.map((request) => [request.body.type, hasFile(request)])).toEqual([
      [5, false],
      [undefined, true],
    ]);
    expect(answer.files).toHaveLength(1);
  });

  test('says so if the upload fails', async () => {
    const { answer } = await exportAfter((room) => failing(room, hasFile));
    expect(answer.text).toContain('could not upload');
  });
});

describe('timelines', () => {
  async function finishVillage(host, players) {
    await gather(host, 'village', players, { schedule: 'manual' });
    await host.press('Start');
    await host.confirmed('/reveal', { to: 'table' });
  }

  test('share one painting, until a name changes', async () => {
    const paint = vi.fn(async () => ({ png: Buffer.from('png'), alt: 'A picture' }));
    const { mod, players } = await village({ painter: { paint } });
    await mod.confirmed('/reveal', { to: 'table' });
    const recap = await mod.press('Recap');
    const answers = await Promise.all(
      Array.from({ length: 50 }, () => mod.press('Timeline', recap)),
    );
    expect(answers.every(({ followUps }) => followUps[0].files.length === 1)).toBe(true);
    expect(paint).toHaveBeenCalledTimes(1);

    await players[0].confirmed('/me forget');
    await mod.press('Timeline', recap);
    expect(paint.mock.lastCall[0].names).not.toContain('Ana');
  });

  test('of many games keep at most one painting ahead of a dawn', async () => {
    const asked = [];
    let isStuck = false;
    const paint = (request) => {
      asked.push('sketch' in request ? 'dawn' : 'recap');
      return isStuck ? new Promise(() => {}) : Promise.reject(new Error('Out of paint'));
    };
    const { room, mod, players } = await village({ painter: { paint }, settings: { minutes: 60 } });
    const channels = ['701', '702', '703'];
    for (const id of channels)
      await finishVillage(
        mod.in(id),
        players.map((one) => one.in(id)),
      );
    const recaps = await Promise.all(channels.map((id) => mod.in(id).press('Recap')));
    [asked.length, isStuck] = [0, true];
    for (const recap of recaps) void mod.press('Timeline', recap);
    await vi.waitFor(() => expect(asked).toEqual(['recap']));
    isStuck = false;
    await room.pass(HOUR);
    expect(asked).toEqual(['recap', 'dawn']);
  });
});

describe('a payload that Discord rejects', () => {
  const errors = {
    components: {
      0: { content: { _errors: [{ code: 'BASE_TYPE_MAX_LENGTH', message: '"Psychic" is long' }] } },
    },
  };
  const malformed = ({ method, route, body }) =>
    new DiscordAPIError(
      { code: 50035, message: 'Invalid Form Body', errors },
      50035,
      400,
      method,
      route,
      { body },
    );
  const reject = (room, matches) => failing(room, matches, { error: malformed, times: always });

  function expectReportedAsBug(room) {
    const lines = room.logs.filter((line) => line.includes('bug in Nightjar'));
    expect(JSON.parse(lines[0]).fields).toEqual(['components.0.content: BASE_TYPE_MAX_LENGTH']);
    expect(room.logs.join()).not.toContain('Psychic');
  }

  test('in a channel is not blamed on a filter, and holds up nothing', async () => {
    const { room, host } = await village();
    const tries = reject(room, (request) => isSend(request) && says('has paused')(request));
    await host.command('/host pause');
    await host.command('/host resume');
    expect(room.said()).toMatch(/went wrong on my side.*has resumed/s);
    expect(tries).toHaveLength(1);
    expectReportedAsBug(room);
  });

  test('as a DM is not tried again', async () => {
    const { room, host } = await village();
    const tries = reject(room, (request) => isDm(request) && says('Psychic')(request));
    await host.confirmed('/host end-turn');
    await room.pass(HOUR);
    expect(tries).toHaveLength(1);
    expectReportedAsBug(room);
  });

  test('as an answer is replaced by an apology', async () => {
    const { room, players } = await village();
    reject(room, says('Psychic'));
    expect((await players[1].press('My card')).text).toContain('Something went wrong');
    expectReportedAsBug(room);
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeControl, encodeControl } from '../../src/discord/messages/ids.ts';
import { moveSchema } from '../../src/engine/contract/choices.ts';
import { decodeMove } from '../../src/referee/cards/move-controls.ts';
import { PURPOSES } from '../../src/referee/service/buttons.ts';
import { anyText, SEEDED } from '../support/any-text.ts';
import { numbered, startGame } from '../support/tables.ts';

const holds = (...parts) => fc.assert(fc.property(...parts), SEEDED);

const control = fc.record({
  gameId: fc.stringMatching(/^[a-f0-9]{12}$/),
  restoreId: fc.stringMatching(/^([a-f0-9]{8})?$/),
  step: fc.nat(999_999_999),
  purpose: fc.constantFrom(...PURPOSES),
  args: fc.array(fc.stringMatching(/^[a-z0-9-]{1,20}$/), { maxLength: 3 }),
});
const value = fc.oneof(
  anyText,
  fc.constantFrom('0', '1', '4', '39', '007', '-1', '1.0', '1e1', '', 'nobody', 'list', 'menu-0'),
  fc.constantFrom('constructor', '__proto__', 'suspect', 'team', 'trigger', 'csv', '999999'),
);

describe('a component id', () => {
  test('fits, and reads back as it was written', () => {
    holds(control, (written) => {
      expect(encodeControl(written, written.restoreId).length).toBeLessThanOrEqual(100);
      expect(decodeControl(encodeControl(written, written.restoreId))).toEqual(written);
    });
  });

  test('is read only if the bot could have written it', () => {
    const altered = fc
      .tuple(control, fc.nat(6), value)
      .map(([written, at, part]) =>
        encodeControl(written, written.restoreId).split(':').toSpliced(at, 1, part).join(':'),
      );
    holds(fc.oneof(anyText, altered), (id) => {
      const read = decodeControl(id);
      expect(read === null || encodeControl(read, read.restoreId) === id).toBe(true);
    });
  });

  test.each(['a:007:card', 'a:0:card\n', 'a:0:constructor', 'a:-1:card', 'a:0:move:'])(
    'is not read from %j',
    (id) => expect(decodeControl(id)).toBeNull(),
  );
});

test('any press decodes to a well-formed move or to none', () => {
  const values = fc.array(value, { maxLength: 3 });
  holds(values, values, fc.option(anyText, { freq: 2 }), (args, picked, text) => {
    const move = decodeMove({ args, values: picked, text });
    expect(move === null || moveSchema.safeParse(move).success).toBe(true);
  });
});

test.each([
  ['mission-vote', 5, {}],
  ['after-hours', 4, {}],
  ['village', 9, { schedule: 'manual' }],
])('any press in %s gets a private answer, and none is an error', async (kind, size, settings) => {
  const { room, players } = await startGame(kind, numbered(size), { settings });
  const { id, game, state } = room.table();
  const values = fc.array(value, { maxLength: 2 });
  const verb = fc.oneof(fc.constantFrom(...PURPOSES), fc.constantFrom('move', 'pick', 'write'));
  const press = fc.tuple(fc.constantFrom(...players), verb, values, values, fc.option(anyText));
  for (const [player, name, args, picked, text] of fc.sample(press, SEEDED)) {
    const customId = [id, game.step(state), name, ...args].join(':');
    const incoming = player.pressing(room.board(), customId, picked);
    const answer = await player.send({ ...incoming, text: picked.length > 0 ? null : text });
    expect(answer.onlyFor, customId).toBe(player.id);
  }
  expect(room.logs.filter((line) => JSON.parse(line).error)).toEqual([]);
});

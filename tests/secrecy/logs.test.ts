import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/engine/time/time.ts';
import { games } from '../../src/games/index.ts';
import { isFullGame } from '../games/conformance/setups.ts';
import { errors } from '../support/fake-discord.ts';
import { startGame } from '../support/tables.ts';

const TRIGGER = 'Whistle for the xylophone';
const SIZES = { 'mission-vote': 5, 'after-hours': 4, village: 12 };
const OPTIONS = { village: { schedule: 'minutes', minutes: 5 } };

const SECRET_WORDS = [
  ...['helper', 'blocker', 'detective', 'leader', 'follower', 'xylophone', 'trigger'],
  ...['werewolf', 'doctor', 'psychic', 'noble', 'priest', 'hunter', 'citizen', 'escape'],
  ...['mayor', 'sheriff', 'attack', 'dose', 'infect', 'bless', 'arrest', 'deputy', 'suspect'],
  ...games.flatMap(({ wording }) => Object.keys(wording.terms().roles)),
  ...['zebedee', 'secret-token'],
];
/** All that a line may hold. A new field has to be added here, by somebody who has thought about it. */
const FIELDS = [
  'fields',
  'level',
  'time',
  'pid',
  'hostname',
  'msg',
  'gameId',
  'action',
  'blocked',
  'wait',
];
const ERROR_FIELDS = ['name', 'code', 'status', 'at'];
const STACK_FRAME = /^at .*:\d+:\d+\)?$/;

const API_CODES = [
  10003, 10004, 10007, 10008, 10015, 10062, 20028, 30046, 40003, 40005, 40060, 50001, 50007, 50013,
  50027, 50035, 50083, 50278, 130000, 160005, 200000,
];
const quoting = ({ route, body }) => `${route} ${JSON.stringify(body)}`;
const FAULTS = [
  ...API_CODES.map((code) => (request) => errors.api(code, 400, request)),
  errors.server,
  (request) => errors.rateLimit(500, request),
  (request) => Object.assign(new Error(quoting(request)), { code: 'ECONNRESET' }),
  (request) => new DOMException(quoting(request), 'AbortError'),
  // A message that passes for a line of the stack
  (request) => new Error(`No\n    at ${quoting(request)}:1:1`),
  (request) => new Error('No', { cause: errors.server(request) }),
  // Thrown values that are no errors at all
  quoting,
  (request) => request,
];

function start(gameId, options) {
  const length = SIZES[gameId] ?? games.find(({ id }) => id === gameId).seats.min;
  const names = Array.from({ length }, (_, seat) => `Zebedee ${seat + 1}`);
  return startGame(gameId, names, { settings: OPTIONS[gameId], ...options });
}

/** Everyone opens their card and uses its first menu, and a Leader writes a trigger. */
async function makeSecretMoves(game, players) {
  // A short game could be over once everyone has moved.
  for (const player of isFullGame(game) ? players : players.slice(1)) {
    const card = await player.command('/card');
    const [menu] = card.menus ?? [];
    if (card.buttons?.includes('Write my own')) await player.write('Write my own', TRIGGER, card);
    else if (menu) {
      const values = menu.options.slice(-menu.min_values).map(({ value }) => value);
      await player.forge(card, menu.custom_id, values);
    }
  }
}

function secretsIn({ room, players }) {
  const { seed } = room.store.sqlite.prepare('select seed from games').get();
  const secrets = [...new Set(SECRET_WORDS), seed, ...players.map(({ id }) => id)];
  return room.logs.flatMap((line) => {
    const { hostname: _hostname, error = {}, ...fields } = JSON.parse(line);
    // A frame names our own files and functions, under a folder that may be called anything.
    const text = JSON.stringify([fields, error]).replaceAll(process.cwd(), '').toLowerCase();
    return [
      ...secrets.filter((secret) => text.includes(secret)),
      ...Object.keys(fields).filter((field) => !FIELDS.includes(field)),
      ...Object.keys(error).filter((field) => !ERROR_FIELDS.includes(field)),
      ...(error.at ?? []).filter((frame) => !STACK_FRAME.test(frame)),
    ].map((found) => `${found} in ${line}`);
  });
}

const messagesOf = (room) => room.logs.map((line) => JSON.parse(line).msg);

test('the search finds a secret that is logged', async () => {
  const game = await start('mission-vote');
  game.room.log.trace({ card: (await game.host.command('/card')).text }, 'Card');
  expect(secretsIn(game).map((found) => found.split(' ')[0])).toEqual([
    expect.stringMatching(/helper|blocker/),
    'card',
  ]);
});

describe.each(games)('the most verbose log of $id holds no secret', (game) => {
  test('when Discord fails in every way, with the body and token in its errors', async () => {
    const started = await start(game.id);
    const { room, players, mod } = started;
    await makeSecretMoves(game, players);
    const secretsAtStake = new Set();
    for (const [index, fault] of FAULTS.entries()) {
      const player = players[index % players.length];
      // Each route fails twice, except the question whose answer would unseat the player.
      const failures = new Map();
      room.discord.intercept = (request, perform) => {
        failures.set(request.route, (failures.get(request.route) ?? 0) + 1);
        if (failures.get(request.route) > 2 || request.route.includes('/members/'))
          return perform();
        const quoted = quoting(request).toLowerCase();
        for (const word of SECRET_WORDS) if (quoted.includes(word)) secretsAtStake.add(word);
        throw fault(request);
      };
      room.store.people.update(player.id, { dms: 'on' });
      room.store.dms.add(room.table().id, { userId: player.id, kind: 'card' }, true);
      await player.command('/card');
      await player.suggestions('/host unseat', '').catch(() => []);
      await mod.command('/host pause');
      room.discord.intercept = (_request, perform) => perform();
      await room.pass(2000);
      await mod.command('/host resume');
    }
    expect([...secretsAtStake]).toEqual(expect.arrayContaining(['zebedee', 'secret-token']));
    expect(messagesOf(room)).toEqual(
      expect.arrayContaining([
        'Could not answer an interaction',
        'Could not update a channel',
        'Could not send a DM',
      ]),
    );
    expect(secretsIn(started)).toEqual([]);
  });

  test('when the rules throw an error that quotes their state', async () => {
    let broken = false;
    const apply = (state, input, moment) => {
      if (broken) throw new Error(JSON.stringify({ state, input }, null, 4));
      return game.apply(state, input, moment);
    };
    const deadline = (state) => (broken ? 0 : game.deadline(state));
    const started = await start(game.id, { games: [{ ...game, apply, deadline }] });
    const { room, players } = started;
    await makeSecretMoves(game, players);
    broken = true;
    await players[1].confirmed('/leave');
    room.store.games.update(room.table().id, { wakeAt: 0 });
    await room.dropCachedTables();
    await room.pass(MINUTE);
    expect(messagesOf(room)).toEqual(
      expect.arrayContaining(['An interaction failed', 'Suspended a game']),
    );
    expect(secretsIn(started)).toEqual([]);
  });

  // Another game may store no secret as a word, so any of its words will do.
  const quotedSecret = isFullGame(game) ? /"(helper|werewolf|Whistle)/ : /"(\w)/;
  const DAMAGE = {
    'cut short': (json) => json.slice(0, -9),
    'garbled beside a secret': (json) => json.replace(quotedSecret, '$1'),
    'of the wrong shape': (json) => JSON.stringify({ [json]: json }),
  };
  test.each(Object.entries(DAMAGE))('when its snapshot is %s', async (_how, damage) => {
    const started = await start(game.id);
    const { room, players } = started;
    await makeSecretMoves(game, players);
    const snapshot = room.store.snapshots.get(room.table().id);
    room.store.snapshots.save({ ...snapshot, state: damage(snapshot.state) });
    await room.restart();
    await players[0].command('/card');
    expect(messagesOf(room)).toContain('Suspended a game');
    expect(secretsIn(started)).toEqual([]);
  });
});

test('nor when a picture cannot be drawn', async () => {
  const painter = { paint: (request) => Promise.reject(new Error(JSON.stringify(request))) };
  const started = await start('village', { painter });
  await started.mod.confirmed('/reveal', { to: 'table' });
  expect(messagesOf(started.room)).toContain('Could not draw a picture');
  expect(secretsIn(started)).toEqual([]);
});

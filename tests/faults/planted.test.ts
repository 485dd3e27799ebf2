import { expect, onTestFinished, test, vi } from 'vitest';
import { SECOND } from '../../src/engine/time/time.ts';
import { TableCache } from '../../src/referee/service/table-cache.ts';
import { anyWording } from '../support/any-wording.ts';
import { errors } from '../support/fake-discord.ts';
import { simulate } from './simulation.ts';

const DAWN = anyWording('village-dawn-heading');

/** Replaces a method with one that is handed the original first. */
function wrap(object, method, replacement) {
  const original = object[method].bind(object);
  object[method] = (...values) => replacement(original, ...values);
}

/** Changes what the referee decided about some moves. */
function meddle(referee, alter) {
  wrap(referee, 'decide', (decide, action) =>
    decide((context) => {
      const decided = action(context);
      const move = decided.effects.find(({ cause }) => cause?.action === 'move');
      return move ? alter(decided, move) : decided;
    }),
  );
}

const isUnlucky = ({ cause }) => cause.request.id % 3 === 0;

/** Sure bad luck for a short run: the first try of each such message arrives, and seems to fail. */
function loseConfirmations(rest, matches, retried = (options) => options) {
  const tried = new Set();
  wrap(rest, 'post', async (post, route, options) => {
    const { nonce } = options.body;
    if (!nonce || !matches(JSON.stringify(options.body))) return post(route, options);
    if (tried.has(nonce)) return post(route, retried(options));
    tried.add(nonce);
    await post(route, options);
    await new Promise((resolve) => setTimeout(resolve, 5 * SECOND));
    throw errors.server({ method: 'POST', route });
  });
}

/** Each breaks the bot in one way, and names the complaint that the simulation must make. */
const PLANTS = {
  'a receipt without a commit': [
    /A move with a receipt did not count/,
    ({ referee }) =>
      meddle(referee, (decided, move) => (isUnlucky(move) ? { ...decided, effects: [] } : decided)),
  ],
  'a refusal after a commit': [
    /A refused move counted/,
    ({ referee }) =>
      meddle(referee, (decided, move) =>
        isUnlucky(move) ? { ...decided, reply: { screen: { text: 'No.' } } } : decided,
      ),
  ],
  'a move that is applied twice': [
    /A move counted twice/,
    ({ referee }) =>
      meddle(referee, (decided, { inputs }) => {
        if (decided.effects[0].after.game.id === 'village') inputs.push(...inputs);
        return decided;
      }),
  ],
  'a receipt from a batch that was lost': [
    /A move with a receipt did not count/,
    ({ referee }) =>
      wrap(referee, 'answer', (answer, action) => {
        const decided = [];
        const noting = (context) => decided[decided.push(action(context)) - 1];
        return answer(noting).catch((error) => decided[0]?.reply ?? Promise.reject(error));
      }),
    ['full disk'],
  ],
  'a cache that keeps what was undone': [
    /A cached table is not the stored one/,
    () => {
      const dropAll = vi.spyOn(TableCache.prototype, 'dropAll').mockImplementation(() => {});
      onTestFinished(() => dropAll.mockRestore());
    },
    ['closed DMs'],
  ],
  'a last snapshot that is not saved': [
    /The journal and snapshot differ/,
    ({ store: { games, snapshots } }) =>
      wrap(snapshots, 'save', (save, snapshot) => {
        if (games.get(snapshot.gameId).status !== 'finished') save(snapshot);
      }),
  ],
  'a dawn on record twice': [
    /A dawn did not resolve exactly once/,
    ({ store }) =>
      wrap(store.records, 'addFacts', (add, id, facts) => add(id, [...facts, ...facts])),
  ],
  'an announcement that is dropped': [
    /Announcements are missing or out of order/,
    ({ rest }) =>
      wrap(rest, 'post', async (post, route, options) =>
        DAWN.test(JSON.stringify(options.body)) ? {} : post(route, options),
      ),
  ],
  'a retry under a new nonce': [
    /An announcement was repeated/,
    ({ rest }) =>
      loseConfirmations(
        rest,
        (body) => DAWN.test(body),
        (options) => ({ body: { ...options.body, nonce: `again${options.body.nonce.slice(5)}` } }),
      ),
  ],
  'a board that is sent without a note of it': [
    // Without the note, a second try cannot tell which board Discord has.
    /An old board was left behind|The board is out of date/,
    ({ rest, store }) => {
      wrap(store.boards, 'markTried', () => {});
      loseConfirmations(rest, (body) => body.includes(':card"'));
    },
  ],
  'an old board that is not deleted': [
    /An old board was left behind/,
    ({ rest }) => wrap(rest, 'delete', async () => undefined),
  ],
  'an announcement that is deleted': [
    /An announcement was deleted/,
    ({ rest }) =>
      wrap(rest, 'post', async (post, route, options) => {
        const sent = await post(route, options);
        const isDawn = DAWN.test(JSON.stringify(options.body));
        if (isDawn && /^\/channels\/\d/.test(route)) await rest.delete(`${route}/${sent.id}`);
        return sent;
      }),
    ['closed DMs'],
  ],
  'a board that shows something else': [
    /The board is out of date/,
    ({ rest }) => {
      const garbled = (send, route, options) =>
        send(route, {
          ...options,
          body: JSON.parse(JSON.stringify(options.body).replace(' · ', ' † ')),
        });
      wrap(rest, 'post', garbled);
      wrap(rest, 'patch', garbled);
    },
  ],
  'a scheduler that wakes nothing': [
    /A game is (overdue|stuck)/,
    ({ store }) => {
      wrap(store.games, 'due', () => []);
      wrap(store.games, 'nextWake', () => null);
    },
  ],
  'a blocked channel that is tried again': [
    /Retries without end/,
    ({ store }) => wrap(store.games, 'route', (route, id) => ({ ...route(id), blocked: null })),
    ['deleted channel'],
  ],
  'a control that outlasts a restore': [
    /A control from before a restore counted/,
    ({ router, store }) =>
      wrap(router, 'handle', (handle, incoming) => {
        const restoreId = store.installation.get('restore-id');
        const customId = incoming.customId?.replace(
          /(\.\w+)?:/,
          restoreId ? `.${restoreId}:` : ':',
        );
        return handle({ ...incoming, customId });
      }),
    ['restored backup'],
  ],
  'an ended game that a restore revives': [
    /A restore revived an ended game/,
    // The bot acts on a restore before it can be wrapped, so this spoils what the restore stores.
    ({ store }) =>
      store.sqlite.exec(`
        create temp trigger if not exists lose_finished after insert on marks begin
          update marks set value = json_remove(value, '$.finished') where name = 'carried-over';
        end`),
    ['restored backup'],
  ],
  'a jump back that no game hears of': [
    /A deadline is out of reach/,
    ({ store }) =>
      wrap(store.gaps, 'tellGames', (mark, from, until, dueBy) => {
        if (until >= from) mark(from, until, dueBy);
      }),
    ['clock slips and is put right'],
  ],
  'a message that is answered and not stored': [
    /A message and its answer differ/,
    ({ store }) => wrap(store.messages, 'add', () => {}),
  ],
  'a login that fails when Discord does not say how many are left': [
    /Two logins on one connection/,
    ({ gateway }) =>
      wrap(gateway.ration, 'waitForTurn', async (waitForTurn, signal) => {
        await gateway.countLogins();
        await waitForTurn(signal);
      }),
    ['dropped gateway'],
  ],
  'a login that goes on after its connection has closed': [
    /Two logins on one connection/,
    ({ gateway }) =>
      wrap(gateway.ration, 'waitForIdentify', (wait, shard) =>
        wait(shard, new AbortController().signal),
      ),
    ['dropped gateway'],
  ],
  'a login that does not wait for its turn': [
    /The last login of the day was used/,
    ({ gateway }) => wrap(gateway.ration, 'waitForTurn', async () => {}),
    ['dropped gateway'],
  ],
  'a handler that throws': [
    /Unexpected log/,
    ({ store }) =>
      wrap(store.games, 'countOpen', () => {
        throw new TypeError('Planted');
      }),
  ],
};

test.each(Object.keys(PLANTS))('the simulation catches %s, and names its seed', async (name) => {
  const [complaint, plant, mishaps] = PLANTS[name];
  // Any change to the bot deals the faults anew, and one short run may never reach the plant.
  const run = async () => {
    for (const seed of [1, 2, 3, 4])
      await simulate(seed, { tables: mishaps ? 12 : 3, storms: 1, mishaps, plant });
  };
  const failure = run();
  await expect(failure).rejects.toThrow(complaint);
  await expect(failure).rejects.toThrow(/^Seed [1-4] failed/);
});

import { describe, expect, test, vi } from 'vitest';
import { Room } from '../../support/room.ts';
import { numbered } from '../../support/tables.ts';
import { RandomEvening } from './random-evening.ts';
import { gamesToPlay, isFullGame } from './setups.ts';

const ACTS = 120;
const SHORT_EVENINGS = 10;

/** Its bot is built anew after every input, and reads each table from the database every time. */
class ForgetfulRoom extends Room {
  reloads = 0;

  async deliver() {
    await this.dropCachedTables();
    return super.deliver();
  }

  /** A restart that takes no time and that the games are not told of. */
  async reload() {
    const untold = vi.spyOn(this.store.gaps, 'tellGames').mockImplementation(() => {});
    this.reboot();
    await this.dropCachedTables();
    untold.mockRestore();
    this.reloads++;
  }

  person(...about) {
    const guest = super.person(...about);
    const send = guest.send.bind(guest);
    guest.send = (...input) => send(...input).finally(() => this.reload());
    return guest;
  }
}

function eveningIn(room, game, seed) {
  return new RandomEvening(room, game, seed).start(numbered(game.seats.min - 1));
}

function rowsOf({ store }, ...tables) {
  // A schema puts the keys of what it reads in its own order, so stored JSON is compared parsed.
  const unpacked = (cell) => (String(cell).startsWith('{') ? JSON.parse(cell) : cell);
  return tables.flatMap((table) =>
    store.sqlite
      .prepare(`select * from ${table}`)
      .raw()
      .all()
      .map((row) => row.map(unpacked)),
  );
}

const KEPT = ['games', 'snapshots', 'journal', 'facts', 'notes'];

/** A short game is over too soon to prove much, so it gets several evenings. */
function seedsFor(game, seed) {
  if (isFullGame(game)) return [seed];
  return Array.from({ length: SHORT_EVENINGS }, (_, evening) => `${seed} ${evening}`);
}

describe.each(gamesToPlay)('$id in a room', (game) => {
  test('is the same game when it is reloaded from the database after every input', async () => {
    let reloads = 0;
    for (const seed of seedsFor(game, 'reload')) {
      const rooms = [new Room({ games: gamesToPlay }), new ForgetfulRoom({ games: gamesToPlay })];
      for (const room of rooms) {
        const evening = await eveningIn(room, game, seed);
        for (let acts = 0; acts < ACTS && !evening.isOver; acts++) await evening.act();
        if (!evening.isOver) await evening.players[0].confirmed('/leave');
        if (!evening.isOver) await evening.mod.confirmed('/reveal', { to: 'table' });
        await evening.mod.press('Export JSON', await evening.mod.press('Recap'));
      }
      const [steady, reloaded] = rooms.map((room) => ({
        requests: room.discord.requests.map(({ files = [], ...request }) => ({
          ...request,
          files: files.map(({ data }) => JSON.parse(Buffer.from(data).toString())),
        })),
        rows: rowsOf(room, ...KEPT),
      }));
      expect(reloaded).toEqual(steady);
      reloads += rooms[1].reloads;
    }
    expect(reloads).toBeGreaterThan(ACTS / 2);
  });

  test('shows names as typed on boards and cards, and behind their buttons', async () => {
    const room = new Room({ games: gamesToPlay });
    const names = numbered(game.seats.min - 1).map((name) => `_${name}_`);
    const evening = await new RandomEvening(room, game, 'names').start(names);
    for (let acts = 0; acts < ACTS / 3 && !evening.isOver; acts++) {
      const player = evening.players[acts % names.length];
      for (const seen of [room.board(), await player.command('/card')])
        for (const label of ['Players', 'More'])
          if (seen?.buttons.includes(label)) await player.press(label, seen);
      await evening.act();
    }
    const texts = room.discord.sent.map(({ text }) => text).join('\n');
    expect(texts).toMatch(/\\_P\d+\\_/);
    expect(texts).not.toMatch(/_P\d+_/);
  });

  test('refuses privately a move that is not on offer, and changes nothing', async () => {
    let refused = 0;
    for (const seed of seedsFor(game, 'forgery')) {
      const room = new Room({ games: gamesToPlay });
      const evening = await eveningIn(room, game, seed);
      const verbs = new Set(['cheat']);
      for (let acts = 0; acts < ACTS / 3 && !evening.isOver; acts++) {
        await room.pass(0);
        const { id, state } = room.table();
        const seat = evening.random.below(evening.players.length);
        const player = evening.players[seat];
        const choices = game.choices(game.view(state, seat));
        for (const { verb } of choices) verbs.add(verb);

        const step = game.step(state);
        const open = choices.filter(({ barred }) => !barred);
        const target = evening.random.below(game.seats.min + 1);
        const forged = [
          ...[...verbs]
            .filter((verb) => !open.some((choice) => choice.verb === verb))
            .flatMap((verb) => [`${step}:move:${verb}`, `${step}:pick:${verb}:${target}`]),
          ...open.flatMap(({ verb, among = [] }) => [
            `${step + 1}:move:${verb}${among.length > 0 ? `:${among[0]}` : ''}`,
            `${step}:move:${verb}:${among.includes(target) ? 99 : target}`,
          ]),
        ];
        const before = rowsOf(room, ...KEPT, 'confirmations');
        const sentBefore = room.discord.sent.length;
        for (const rest of forged) await player.forge(room.board(), `${id}:${rest}`);
        const readers = room.discord.sent.slice(sentBefore).map(({ onlyFor }) => onlyFor);
        expect(readers).toEqual(forged.map(() => player.id));
        expect(JSON.stringify(rowsOf(room, ...KEPT, 'confirmations'))).toBe(JSON.stringify(before));
        refused += forged.length;
        await evening.act();
      }
      expect(room.logs.filter((line) => JSON.parse(line).error)).toEqual([]);
    }
    expect(refused).toBeGreaterThan(100);
  });
});

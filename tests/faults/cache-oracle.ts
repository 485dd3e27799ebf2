import assert from 'node:assert/strict';

/** Whether what the bot holds in memory of a game is what the disk holds. */
export class CacheOracle {
  #world;
  #rows;
  /** By game id: its rows and its cached table, as text, when they were last found to agree. */
  #agreed = new Map();

  constructor(world) {
    this.#world = world;
    this.#rows = world.sqlite
      .prepare('select * from games left join snapshots on snapshots.game_id = id where id = ?')
      .raw();
  }

  check({ game: _game, ...cached }) {
    const inMemory = JSON.stringify(cached);
    const both = `${this.#rows.all(cached.id).join('\n')}\n${inMemory}`;
    // Most beats change neither, and parsing the rows is what costs.
    if (this.#agreed.get(cached.id) === both) return;

    const { game: _same, ...stored } = this.#world.stored(cached.id);
    const [one, other] = [inMemory, JSON.stringify(stored)].map((text) => JSON.parse(text));
    // A finished game's snapshot is no longer read.
    if (stored.status === 'finished') delete one.state;
    assert.deepEqual(one, other, 'A cached table is not the stored one');
    this.#agreed.set(cached.id, both);
  }
}

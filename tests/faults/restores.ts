import { SECOND } from '../../src/engine/time/time.ts';
import { readCarriedOver, writeCarriedOver } from '../../src/store/files/carried-over.ts';
import { checkAnnouncements } from './channel-oracles.ts';

/** The observer's own notes that belong to the database's history, and so go back with it. */
const REWOUND_NOTES = ['queued', 'journal_context'];

/** An operator who backs up, and a little later stops the bot and restores that backup. */
export class Restores {
  count = 0;
  isUnderWay = false;
  #isDue = false;
  #world;

  constructor(world) {
    this.#world = world;
  }

  begin() {
    if (this.isUnderWay) return false;
    const { sqlite, time, random, machine } = this.#world;
    this.isUnderWay = true;
    for (const name of this.#tables()) {
      sqlite.exec(`create temp table backup_${name} as select * from ${name} order by rowid`);
    }
    time.after(random.below(60 * SECOND), () => {
      this.#isDue = true;
      if (machine.process) machine.crash();
    });
    return true;
  }

  /** Called while no process runs. */
  finishIfDue() {
    if (!this.#isDue) return;
    const { sqlite, store, partyIn } = this.#world;
    const parties = new Set(partyIn.values());
    for (const party of parties) {
      party.announcementsChecked.push(checkAnnouncements(party, [], { isCutShort: true }));
      party.hadEnded ||= party.gameId && store.games.get(party.gameId).status === 'finished';
    }
    const undone = sqlite
      .prepare(
        'select interaction_id from journal except select interaction_id from backup_journal',
      )
      .pluck()
      .all();
    const carried = readCarriedOver(sqlite);

    sqlite.exec(
      'pragma foreign_keys = off; delete from owed; update restores set count = count + 1',
    );
    for (const name of this.#tables()) {
      sqlite.exec(`
        delete from ${name};
        insert into ${name} select * from backup_${name} order by rowid;
        drop table backup_${name}`);
    }
    sqlite.exec('pragma foreign_keys = on');
    store.installation.markAsCopy();
    writeCarriedOver(sqlite, carried);

    this.count++;
    this.#isDue = false;
    this.isUnderWay = false;
    for (const party of parties) party.rewind(undone);
  }

  /** Filling a table moves its counter and fires the observer's triggers, so those come last. */
  #tables() {
    const own = this.#world.sqlite
      .prepare(`select name from sqlite_master where type = 'table' and name != 'sqlite_sequence'`)
      .pluck()
      .all();
    return [...own, 'sqlite_sequence', ...REWOUND_NOTES];
  }
}

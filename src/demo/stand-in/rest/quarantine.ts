import { FIRST_DMS } from '../facts.ts';
import type { User } from '../model.ts';
import { Refusal } from './errors.ts';

/** Discord's answer to a bot that writes to many strangers: no DM to anybody new. */
export class Quarantine {
  /** Only an appeal lifts it, so it stays on until a test turns it off. */
  isOn = false;
  readonly #written = new Set<User>();
  #recentFirstDms: number[] = [];

  refuses(recipient: User): boolean {
    return this.isOn && !this.#written.has(recipient);
  }

  refuseIfNew(recipient: User): void {
    if (this.refuses(recipient)) throw new Refusal('quarantined');
  }

  /** Notes a delivered DM. Only one that is `watched` can start a quarantine. */
  noteDm(recipient: User, now: number, { watched }: { watched: boolean }): void {
    if (this.#written.has(recipient)) return;
    this.#written.add(recipient);
    if (!watched) return;
    this.#recentFirstDms = [...this.#recentFirstDms.filter((at) => now - at < FIRST_DMS.per), now];
    if (this.#recentFirstDms.length > FIRST_DMS.people) this.isOn = true;
  }
}

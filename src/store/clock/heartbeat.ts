import type { Installation } from '../installation.ts';

/**
 * When people could last reach the bot. Most beats stay in memory, because each one that is saved
 * costs a sync. Only a crash or a failed write falls back on the saved one.
 */
export class Heartbeat {
  readonly #installation: Installation;
  /** A copy of what is stored, because every action asks for it. */
  #saved: number | undefined;
  #unsaved: number | undefined;

  constructor(installation: Installation) {
    this.#installation = installation;
  }

  latest(): number | undefined {
    return this.#unsaved ?? this.saved();
  }

  saved(): number | undefined {
    this.#saved ??= Number(this.#installation.get('alive-at')) || undefined;
    return this.#saved;
  }

  /** The saved beat is known to have been the last before the connection was lost. */
  isCutOff(): boolean {
    return Number(this.#installation.get('cut-off-at')) === this.saved();
  }

  note(at: number): void {
    this.#unsaved = at;
  }

  /** Goes back to what is stored. */
  reset(): void {
    this.#saved = undefined;
    this.#unsaved = undefined;
  }

  save(at: number): void {
    this.#installation.set('alive-at', String(at));
    this.reset();
  }

  saveCutOff(at: number): void {
    this.save(at);
    this.#installation.set('cut-off-at', String(at));
  }
}

import { isStorageFailure } from '../../support/storage-failures.ts';
import type { Action, Decision } from '../table/action.ts';
import type { Committer, Job, Save } from './committer.ts';
import { type ContextParts, contextAt } from './context.ts';
import { heartbeatCaughtUp, outageUntilNow } from './uptime.ts';

/** Runs actions. Each gets the present state of things, and replies once its effects are saved. */
export class Referee {
  readonly #parts: ContextParts;
  readonly #committer: Committer;
  readonly #now: () => number;
  #hasJustStarted = true;

  constructor(parts: ContextParts, committer: Committer, now: () => number) {
    this.#parts = parts;
    this.#committer = committer;
    this.#now = now;
  }

  /** Rejects with what the action threw, or with why it could not be saved. */
  decide<Reply>(action: Action<Reply>): Promise<Reply> {
    return new Promise((resolve, reject) =>
      this.#committer.submit(this.#job(action, resolve, reject)),
    );
  }

  /** Like `decide`, for start-up. The actions are saved together or not at all, and it throws instead of rejecting. */
  decideNow(...actions: Action<void>[]): void {
    const fail = (error: unknown): never => {
      throw error;
    };
    const jobs = actions.map((action) => this.#job(action, () => undefined, fail));
    this.#committer.runAlone({
      run: (save, now) => {
        for (const job of jobs) job.run(save, now);
      },
      committed: () => undefined,
      failed: fail,
    });
  }

  /**
   * Like `decide`, but a person can still read while nothing can be saved. The action is then run again,
   * because its first reply may have shown changes of the batch that was lost.
   */
  answer<Reply>(action: Action<Reply>): Promise<Reply> {
    const mustBeSaved = ({ effects, replyIfUnsaved }: Decision<Reply>): boolean =>
      effects.length > 0 && replyIfUnsaved === undefined;
    let first: Decision<Reply> | undefined;
    return this.decide((context) => {
      first = action(context);
      return first;
    }).catch((error: unknown) => {
      if (!isStorageFailure(error) || (first && mustBeSaved(first))) throw error;
      const second = action(contextAt(this.#now(), this.#parts));
      if (mustBeSaved(second)) throw error;
      return second.replyIfUnsaved ?? second.reply;
    });
  }

  #job<Reply>(action: Action<Reply>, resolve: (reply: Reply) => void, failed: Job['failed']): Job {
    let reply: Reply;
    let isFirstOfProcess = false;
    return {
      run: (saveAsGiven, now) => {
        const save: Save = (effects) => {
          const savesTable = effects.some(({ type }) => type === 'save-table');
          saveAsGiven(savesTable ? [...effects, ...heartbeatCaughtUp(context)] : effects);
        };
        const context = contextAt(now, this.#parts, save);
        isFirstOfProcess = this.#hasJustStarted;
        this.#hasJustStarted = false;
        // Record any outage first, so that no deadline is judged without it.
        save(outageUntilNow(context, isFirstOfProcess));
        const decided = action(context);
        save(decided.effects);
        reply = decided.reply;
      },
      committed: () => resolve(reply),
      failed: (error) => {
        this.#hasJustStarted ||= isFirstOfProcess && isStorageFailure(error);
        failed(error);
      },
    };
  }
}

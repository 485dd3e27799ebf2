import { LRUCache } from 'lru-cache';
import { paragraphs } from '../engine/text.ts';
import type { Referee } from '../referee/referee.ts';
import { Refusal } from '../referee/request.ts';
import { type Screen, splitScreen } from '../referee/screens/screen.ts';
import { isStorageFailure, storageProblem } from '../store/failures.ts';
import { describeError } from '../support/log.ts';
import type { DiscordApi } from './api.ts';
import type { Command } from './command.ts';
import type { Incoming, Invocation } from './incoming.ts';
import type { Pictures } from './pictures.ts';
import type { PressLimit } from './press-limit.ts';
import { type Answer, answerPress } from './presses.ts';

const MOST_SUGGESTIONS = 25;
const INTERACTIONS_REMEMBERED = 5000;

const NOT_SAVED =
  '⚠️ That was **not saved**, because I cannot write to my database. Nothing changed. Try again ' +
  'in a moment, and tell whoever runs this bot if it goes on.';
const WENT_WRONG =
  '⚠️ Something went wrong on my side. `/card` and `/status` show what is on record.';
const DMS_ARE_CLOSED =
  '-# I could not DM you. No harm done: **My card** has everything. To get DMs, allow them from ' +
  'this server and use `/me dms`.';

export interface RouterParts {
  readonly referee: Referee;
  readonly commands: readonly Command[];
  readonly api: DiscordApi;
  readonly gallery: Pictures;
  readonly pressLimit: PressLimit;
}

/** Gives every interaction exactly one private answer, after whatever it changed is saved. */
export class Router {
  readonly #parts: RouterParts;
  /** The journal knows what was saved. This keeps a refused press from counting on a second try. */
  readonly #seen = new LRUCache<string, true>({ max: INTERACTIONS_REMEMBERED });

  constructor(parts: RouterParts) {
    this.#parts = parts;
  }

  /** It never rejects. */
  async handle(incoming: Incoming): Promise<void> {
    if (this.#seen.has(incoming.request.id)) return;
    this.#seen.set(incoming.request.id, true);
    try {
      if (incoming.kind === 'autocomplete') await this.#suggest(incoming);
      else await this.#send(incoming, this.#answer(incoming));
    } catch (error) {
      this.#parts.referee.log.warn(
        { error: describeError(error) },
        'Could not answer an interaction',
      );
    }
  }

  async #suggest(call: Invocation): Promise<void> {
    const { referee, api } = this.#parts;
    const suggestions = this.#command(call).suggest?.(referee, call) ?? [];
    await api.suggest(call, suggestions.slice(0, MOST_SUGGESTIONS));
  }

  #command(call: Invocation): Command {
    const command = this.#parts.commands.find(({ definition }) => definition.name === call.command);
    if (!command) throw new Refusal('I no longer have that command. Type `/` to see my commands.');
    return command;
  }

  #answer(incoming: Incoming): Answer {
    const { referee, api, pressLimit } = this.#parts;
    try {
      if (!pressLimit.allows(incoming.request.person.id, referee.now())) {
        throw new Refusal(
          `That is more than ${pressLimit.perMinute} presses in a minute, so it did not count. ` +
            'Wait a minute and try again.',
        );
      }
      if (incoming.kind === 'press') return answerPress(referee, incoming, api.timeline);
      return { screen: this.#command(incoming).run(referee, incoming) };
    } catch (error) {
      if (error instanceof Refusal) return { screen: { text: error.message } };
      const reason = storageProblem(error);
      referee.log.error({ reason, error: describeError(error) }, 'An interaction failed');
      return { screen: { text: reason ? NOT_SAVED : WENT_WRONG } };
    }
  }

  async #send(incoming: Incoming, answer: Answer): Promise<void> {
    const { api, gallery } = this.#parts;
    if ('form' in answer) return api.showForm(incoming, answer.form);

    const screen = this.#withDmWarning(answer.screen, incoming.request.person.id);
    for (const [index, page] of splitScreen(screen).entries()) {
      if (index > 0) await api.followUp(incoming, page);
      else if (answer.replaces) await api.replace(incoming, page);
      else await api.reply(incoming, page);
    }
    // A picture follows on its own, so that drawing never delays the answer.
    const image = screen.picture && (await gallery.draw(screen.picture));
    if (image) await api.followUp(incoming, { text: '-# The game at a glance' }, image);
  }

  /** Tells a person, once, that their DMs are closed. */
  #withDmWarning(screen: Screen, userId: string): Screen {
    const { people } = this.#parts.referee.store;
    try {
      if (people.get(userId).dms !== 'closed-untold') return screen;
      people.update(userId, { dms: 'closed' });
      return { ...screen, text: paragraphs(screen.text, DMS_ARE_CLOSED) };
    } catch (error) {
      if (!isStorageFailure(error)) throw error;
      return screen;
    }
  }
}

import { LRUCache } from 'lru-cache';
import type { Action } from '../referee/action.ts';
import { decision, mapReply } from '../referee/action.ts';
import { type Answer, answerRequest } from '../referee/actions/answer.ts';
import type { Referee } from '../referee/referee.ts';
import { Refusal } from '../referee/request.ts';
import { splitScreen } from '../referee/screens/pages.ts';
import type { Logger } from '../support/log.ts';
import { describeError } from '../support/log.ts';
import { storageProblem } from '../support/storage-failures.ts';
import type { DiscordApi } from './api.ts';
import type { Command } from './command.ts';
import type { Incoming, Invocation } from './incoming.ts';
import type { Pictures } from './pictures.ts';
import type { PressLimit } from './press-limit.ts';
import { answerPress } from './presses.ts';

const MOST_SUGGESTIONS = 25;
const INTERACTIONS_REMEMBERED = 5000;

const NOT_SAVED =
  '⚠️ That was **not saved**, because I cannot write to my database. Nothing changed. Try again ' +
  'in a moment, and tell whoever runs this bot if it goes on.';
const WENT_WRONG =
  '⚠️ Something went wrong on my side. `/card` and `/status` show what is on record.';

export interface RouterParts {
  readonly referee: Referee;
  readonly log: Logger;
  readonly commands: readonly Command[];
  readonly api: DiscordApi;
  readonly pictures: Pictures;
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
      else await this.#send(incoming, await this.#answer(incoming));
    } catch (error) {
      this.#parts.log.warn({ error: describeError(error) }, 'Could not answer an interaction');
    }
  }

  async #suggest(call: Invocation): Promise<void> {
    const { referee, api } = this.#parts;
    const suggestions = await referee.answer((context) =>
      decision(this.#command(call).suggest?.(context, call) ?? []),
    );
    await api.suggest(call, suggestions.slice(0, MOST_SUGGESTIONS));
  }

  #command(call: Invocation): Command {
    const command = this.#parts.commands.find(({ definition }) => definition.name === call.command);
    if (!command) throw new Refusal('I no longer have that command. Type `/` to see my commands.');
    return command;
  }

  async #answer(incoming: Incoming): Promise<Answer> {
    const { referee, pressLimit, log } = this.#parts;
    const { request } = incoming;
    if (!pressLimit.allows(request.person.id)) {
      const text =
        `That is more than ${pressLimit.perMinute} presses in a minute, so it did not count. ` +
        'Wait a minute and try again.';
      return { screen: { text } };
    }
    try {
      return await referee.answer((context) =>
        answerRequest(context, request, this.#actionOf(incoming)),
      );
    } catch (error) {
      const reason = storageProblem(error);
      log.error({ reason, error: describeError(error) }, 'An interaction failed');
      return { screen: { text: reason ? NOT_SAVED : WENT_WRONG } };
    }
  }

  #actionOf(incoming: Incoming): Action<Answer> {
    if (incoming.kind === 'press')
      return (context) => answerPress(context, incoming, this.#parts.api.timeline);
    return (context) =>
      mapReply(this.#command(incoming).run(context, incoming), (screen) => ({ screen }));
  }

  async #send(incoming: Incoming, answer: Answer): Promise<void> {
    const { api, pictures } = this.#parts;
    if ('form' in answer) return api.showForm(incoming, answer.form);

    const { screen } = answer;
    for (const [index, page] of splitScreen(screen).entries()) {
      if (index > 0) await api.followUp(incoming, page);
      else if (answer.replaces) await api.replace(incoming, page);
      else await api.reply(incoming, page);
    }
    // A picture follows on its own, so that drawing never delays the answer.
    const image = screen.picture && (await pictures.draw(screen.picture));
    if (image) await api.followUp(incoming, { text: '-# The game at a glance' }, image);
  }
}

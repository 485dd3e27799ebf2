import { LRUCache } from 'lru-cache';
import { type Answer, answerRequest } from '../../referee/service/answer.ts';
import { answerPress } from '../../referee/service/buttons.ts';
import type { Referee } from '../../referee/service/referee.ts';
import { type Action, decision, mapReply } from '../../referee/table/action.ts';
import { neverOffered } from '../../referee/table/press.ts';
import { BarrierUnchecked, Refusal } from '../../referee/table/request.ts';
import { withTextKept } from '../../referee/table/screen/kept-text.ts';
import { splitScreen } from '../../referee/table/screen/pages.ts';
import type { Picture, Screen } from '../../referee/table/screen/screen.ts';
import { describeError, type Logger } from '../../support/log.ts';
import { storageProblem } from '../../support/storage-failures.ts';
import type { DiscordApi } from '../api.ts';
import { decodeControl } from '../messages/ids.ts';
import type { Pictures } from '../messages/pictures.ts';
import { isRejectedPayload, logRejectedPayload } from '../messages/rejected-payload.ts';
import { type Command, hasSubcommands } from '../slash/command.ts';
import { UNKNOWN_COMMAND, UNKNOWN_COMMAND_ADVICE } from '../slash/registration.ts';
import { withBarrierChecked } from './access.ts';
import { DoubleTaps } from './double-taps.ts';
import type { Errands } from './errands.ts';
import type { Incoming, Invocation } from './incoming.ts';
import type { PressLimit } from './press-limit.ts';

const MOST_SUGGESTIONS = 25;
const INTERACTIONS_REMEMBERED = 5000;

const NOT_SAVED =
  '⚠️ That was **not saved**, because I cannot write to my database. Nothing changed. Try again ' +
  'in a moment, and tell whoever runs this bot if it goes on.';
const WENT_WRONG =
  '⚠️ Something went wrong on my side. `/card` and `/status` show what I have saved.';

const NOT_UPLOADED = '⚠️ I could not upload the file. Press the button to try again.';
const NOT_DRAWN = '⚠️ I could not draw the pictures just now. Press the button to try again.';

/** The request did nothing, but may well work at the next try. */
interface PassingFailure {
  readonly failure: string;
}

export interface RouterParts {
  readonly referee: Referee;
  readonly log: Logger;
  readonly commands: readonly Command[];
  readonly api: DiscordApi;
  readonly pictures: Pictures;
  readonly errands: Errands;
  readonly pressLimit: PressLimit;
}

/** Gives every interaction exactly one private answer, after whatever it changed is saved. */
export class Router {
  readonly #parts: RouterParts;
  /** The journal knows what was saved. This keeps a refused press from counting on a second try. */
  readonly #seen = new LRUCache<string, true>({ max: INTERACTIONS_REMEMBERED });
  readonly #doubleTaps = new DoubleTaps();
  #hasMetUnknownCommand = false;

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
      await this.#unanswered(incoming, error);
    }
  }

  async #unanswered(incoming: Incoming, error: unknown): Promise<void> {
    const { api, log } = this.#parts;
    if (!isRejectedPayload(error)) {
      log.warn({ error: describeError(error) }, 'Could not answer an interaction');
      return;
    }
    logRejectedPayload(log, error);
    // If it was a later page that Discord rejected, the person has had an answer and this fails.
    if (incoming.kind !== 'autocomplete')
      await api.reply(incoming, { text: WENT_WRONG }).catch(() => undefined);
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
    if (command && (call.subcommand !== null || !hasSubcommands(command))) return command;
    if (!this.#hasMetUnknownCommand)
      this.#parts.log.warn({ command: call.command }, UNKNOWN_COMMAND_ADVICE);
    this.#hasMetUnknownCommand = true;
    throw new Refusal(UNKNOWN_COMMAND);
  }

  async #answer(incoming: Incoming): Promise<Answer | PassingFailure> {
    const { pressLimit, log } = this.#parts;
    const { request } = incoming;
    if (!pressLimit.allows(request.person.id)) {
      const text =
        `That did not count, because I can take only ${pressLimit.perMinute} presses a minute from you. ` +
        'Wait a minute and try again.';
      return { failure: text };
    }
    try {
      return await this.#decide(incoming);
    } catch (error) {
      const reason = storageProblem(error);
      log.error({ reason, error: describeError(error) }, 'An interaction failed');
      return { failure: reason ? NOT_SAVED : WENT_WRONG };
    }
  }

  async #decide(incoming: Incoming): Promise<Answer> {
    const { referee, api } = this.#parts;
    const action = this.#actionOf(incoming);
    try {
      return await referee.answer((context) => answerRequest(context, incoming.request, action));
    } catch (error) {
      if (!(error instanceof BarrierUnchecked)) throw error;
      return this.#decide(await withBarrierChecked(api, incoming));
    }
  }

  #actionOf(incoming: Incoming): Action<Answer> {
    if (incoming.kind === 'press') {
      const { request, customId, values, text } = incoming;
      const control = decodeControl(customId);
      const mayBeDoubleTap = this.#doubleTaps.mayBeSecond(incoming);
      return (context) => {
        if (!control) throw neverOffered();
        const isFromBeforeRestore = control.restoreId !== this.#parts.api.restoreId;
        const press = { ...control, values, text, mayBeDoubleTap };
        return answerPress(context, request, press, isFromBeforeRestore);
      };
    }
    return (context) =>
      mapReply(this.#command(incoming).run(context, incoming), (screen) => ({ screen }));
  }

  async #send(incoming: Incoming, answer: Answer | PassingFailure): Promise<void> {
    const { api, errands } = this.#parts;
    if ('errand' in answer) {
      const [screen] = await Promise.all([
        errands.run(answer, incoming.request),
        api.defer(incoming),
      ]);
      return api.completeDeferred(incoming, screen ?? { text: WENT_WRONG });
    }
    if ('form' in answer) return api.showForm(incoming, answer.form);
    if ('failure' in answer) return this.#turnDown(incoming, answer);

    const { screen } = answer;
    if (answer.mayRetry && incoming.kind === 'press')
      return api.reply(incoming, screen, incoming.menu());
    if (screen.file) return this.#upload(incoming, screen);
    for (const [index, page] of splitScreen(screen).entries()) {
      if (index > 0) await api.followUp(incoming, page);
      else if (answer.replaces) await api.replace(incoming, page);
      else await api.reply(incoming, page);
    }
    if (screen.picture) await this.#followWith(incoming, screen.picture);
  }

  /** A picture follows on its own, so that drawing never delays the answer. */
  async #followWith(incoming: Incoming, picture: Picture): Promise<void> {
    const { api, pictures } = this.#parts;
    const image = await pictures.drawWhenFree(picture);
    if (image) await api.followUp(incoming, { text: '-# This is how the game went.' }, image);
    else await api.followUp(incoming, { text: NOT_DRAWN });
  }

  /** It hands back what it takes to try again: a fresh menu, or the text of a form. */
  #turnDown(incoming: Incoming, { failure }: PassingFailure): Promise<void> {
    const press = incoming.kind === 'press' ? incoming : undefined;
    const text = withTextKept(failure, press?.text ?? null);
    return this.#parts.api.reply(incoming, { text }, press?.menu());
  }

  async #upload(incoming: Incoming, screen: Screen): Promise<void> {
    const { api } = this.#parts;
    await api.defer(incoming);
    try {
      await api.completeDeferred(incoming, screen);
    } catch (error) {
      await api.completeDeferred(incoming, { text: NOT_UPLOADED });
      throw error;
    }
  }
}

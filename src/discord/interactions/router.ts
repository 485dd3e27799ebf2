import { LRUCache } from 'lru-cache';
import { MOST_CHOICES } from '../../engine/contract/fields.ts';
import { type Languages, type Phrase, say, speaking } from '../../engine/words/say.ts';
import { type Answer, answerRequest } from '../../referee/service/answer.ts';
import { answerPress } from '../../referee/service/buttons.ts';
import type { Referee } from '../../referee/service/referee.ts';
import { type Action, decision, mapReply } from '../../referee/table/action.ts';
import { languagesFor } from '../../referee/table/languages.ts';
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
import type { MinuteLimit } from '../minute-limit.ts';
import { type Command, hasSubcommands } from '../slash/command.ts';
import { UNKNOWN_COMMAND_ADVICE } from '../slash/registration.ts';
import { withBarrierChecked } from './access.ts';
import { DoubleTaps } from './double-taps.ts';
import type { Errands } from './errands.ts';
import type { Incoming, Invocation } from './incoming.ts';

const INTERACTIONS_REMEMBERED = 5000;

/** The request did nothing, but may well work at the next try. */
interface PassingFailure {
  readonly failure: Phrase;
}

/** One interaction on its way to an answer. */
interface Exchange {
  readonly incoming: Incoming;
  /** Those of the person's Discord, until an action has looked up the right ones. */
  languages: Languages;
}

function wentWrong(): Screen {
  return { text: say('went-wrong') };
}

export interface RouterParts {
  readonly referee: Referee;
  readonly log: Logger;
  readonly commands: readonly Command[];
  readonly api: DiscordApi;
  readonly pictures: Pictures;
  readonly errands: Errands;
  readonly pressLimit: MinuteLimit;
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
    const { discordLanguage } = incoming.request;
    const exchange = { incoming, languages: { reader: discordLanguage, table: discordLanguage } };
    try {
      if (incoming.kind === 'autocomplete') await this.#suggest(incoming);
      else await this.#send(exchange, await this.#answer(exchange));
    } catch (error) {
      await this.#unanswered(exchange, error);
    }
  }

  async #unanswered({ incoming, languages }: Exchange, error: unknown): Promise<void> {
    const { api, log } = this.#parts;
    if (!isRejectedPayload(error)) {
      log.warn({ error: describeError(error) }, 'Could not answer an interaction');
      return;
    }
    logRejectedPayload(log, error);
    // If it was a later page that Discord rejected, the person has had an answer and this fails.
    if (incoming.kind !== 'autocomplete')
      await api.reply(incoming, speaking(languages, wentWrong)).catch(() => undefined);
  }

  async #suggest(call: Invocation): Promise<void> {
    const { referee, api } = this.#parts;
    const suggestions = await referee.answer((context) =>
      speaking(languagesFor(context, call.request), () =>
        decision(this.#command(call).suggest?.(context, call) ?? []),
      ),
    );
    await api.suggest(call, suggestions.slice(0, MOST_CHOICES));
  }

  #command(call: Invocation): Command {
    const command = this.#parts.commands.find(({ definition }) => definition.name === call.command);
    if (command && (call.subcommand !== null || !hasSubcommands(command))) return command;
    if (!this.#hasMetUnknownCommand)
      this.#parts.log.warn({ command: call.command }, UNKNOWN_COMMAND_ADVICE);
    this.#hasMetUnknownCommand = true;
    throw new Refusal(say('unknown-command'));
  }

  async #answer(exchange: Exchange): Promise<Answer | PassingFailure> {
    const { pressLimit, log } = this.#parts;
    if (!pressLimit.allows(exchange.incoming.request.person.id))
      return { failure: () => say('too-many-presses', { count: pressLimit.perMinute }) };
    try {
      return await this.#decide(exchange);
    } catch (error) {
      const reason = storageProblem(error);
      log.error({ reason, error: describeError(error) }, 'An interaction failed');
      return { failure: () => say(reason ? 'not-saved' : 'went-wrong') };
    }
  }

  async #decide(exchange: Exchange, incoming = exchange.incoming): Promise<Answer> {
    const { referee, api } = this.#parts;
    const { request } = incoming;
    const { action, gameId } = this.#actionOf(incoming);
    try {
      return await referee.answer((context) => {
        exchange.languages = languagesFor(context, request, gameId);
        return speaking(exchange.languages, () => answerRequest(context, request, action));
      });
    } catch (error) {
      if (!(error instanceof BarrierUnchecked)) throw error;
      return this.#decide(exchange, await withBarrierChecked(api, incoming));
    }
  }

  #actionOf(incoming: Incoming): { action: Action<Answer>; gameId?: string } {
    if (incoming.kind === 'press') {
      const { request, customId, values, text } = incoming;
      const control = decodeControl(customId);
      const mayBeDoubleTap = this.#doubleTaps.mayBeSecond(incoming);
      const action: Action<Answer> = (context) => {
        if (!control) throw neverOffered();
        const isFromBeforeRestore = control.restoreId !== this.#parts.api.restoreId;
        const press = { ...control, values, text, mayBeDoubleTap };
        return answerPress(context, request, press, isFromBeforeRestore);
      };
      return { action, gameId: control?.gameId };
    }
    return {
      action: (context) =>
        mapReply(this.#command(incoming).run(context, incoming), (screen) => ({ screen })),
    };
  }

  async #send(exchange: Exchange, answer: Answer | PassingFailure): Promise<void> {
    const { api, errands } = this.#parts;
    const { incoming, languages } = exchange;
    if ('errand' in answer) {
      const [screen] = await Promise.all([
        errands.run(answer, incoming.request),
        api.defer(incoming),
      ]);
      return api.completeDeferred(incoming, speaking(languages, screen ?? wentWrong));
    }
    if ('form' in answer) return api.showForm(incoming, answer.form);
    if ('failure' in answer) return this.#turnDown(exchange, answer);

    const { screen } = answer;
    if (answer.mayRetry && incoming.kind === 'press')
      return api.reply(incoming, screen, incoming.menu());
    if (screen.file) return this.#upload(exchange, screen);
    for (const [index, page] of splitScreen(screen).entries()) {
      if (index > 0) await api.followUp(incoming, page);
      else if (answer.replaces) await api.replace(incoming, page);
      else await api.reply(incoming, page);
    }
    if (screen.picture) await this.#followWith(exchange, screen.picture);
  }

  /** A picture follows on its own, so that drawing never delays the answer. */
  async #followWith({ incoming, languages }: Exchange, picture: Picture): Promise<void> {
    const { api, pictures } = this.#parts;
    const image = await pictures.drawWhenFree(picture);
    const text = speaking(languages, () => say(image ? 'picture-caption' : 'picture-not-drawn'));
    await api.followUp(incoming, { text }, image);
  }

  /** It hands back what it takes to try again: a fresh menu, or the text of a form. */
  #turnDown({ incoming, languages }: Exchange, { failure }: PassingFailure): Promise<void> {
    const press = incoming.kind === 'press' ? incoming : undefined;
    const text = speaking(languages, () => withTextKept(failure(), press?.text ?? null));
    return this.#parts.api.reply(incoming, { text }, press?.menu());
  }

  async #upload({ incoming, languages }: Exchange, screen: Screen): Promise<void> {
    const { api } = this.#parts;
    await api.defer(incoming);
    try {
      await api.completeDeferred(incoming, screen);
    } catch (error) {
      await api.completeDeferred(incoming, {
        text: speaking(languages, () => say('not-uploaded')),
      });
      throw error;
    }
  }
}

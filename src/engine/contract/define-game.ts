import type { z } from 'zod';
import { groupBy } from '../lists.ts';
import { escapeMarkdown, idAsWords, lines } from '../text/text.ts';
import { say } from '../words/say.ts';
import type { Account, Entry } from './account.ts';
import type { Change, Moment } from './changes.ts';
import type { Fact } from './facts.ts';
import type { Game, GameDeclaration } from './game.ts';
import type { AllHandlers, HandledType, Handlers, Input, InputOf } from './inputs.ts';
import { flagOf, type Options, settingLines, settingsSchemaOf } from './options.ts';
import type { OrderDeclaration } from './orders.ts';
import { LIVE } from './pace.ts';
import type { TableInfo } from './table-info.ts';
import type { RecapChapter, Wording, WordingDeclaration } from './wording.ts';

/** Fills in what a game leaves out. Every default of the contract is in this file. */
export function defineGame<Settings, State, View, News, Sketch = never>({
  on,
  ...declared
}: GameDeclaration<Settings, State, View, News, Sketch>): Game<
  Settings,
  State,
  View,
  News,
  Sketch
> {
  const { orders = [] } = declared;
  const options: Options = declared.options ?? {};
  const flagged = Object.fromEntries(
    Object.entries(options).filter(([, option]) => flagOf(option) !== null),
  );
  return {
    mostSeats: () => declared.seats.max,
    pace: LIVE,
    describeSettings: (settings) => settingLines(options, settings),
    objection: () => null,
    orderOnBoard: () => null,
    tryOutWith: {},
    deadline: () => null,
    countdown: () => null,
    decided: () => null,
    turnsDone: () => 0,
    fixedButtons: () => [],
    standing: () => ({ holdingUp: [], openSeats: [] }),
    progress: () => null,
    ...declared,
    options,
    orders,
    settings: settingsSchemaOf(options) as z.ZodType<Settings>,
    simulation: {
      usualSeats: declared.seats.min,
      checksBalance: false,
      caveat: 'They decide from their own card and the board, and never talk to each other.',
      objection: () => null,
      houseRules: (settings) => settingLines(flagged, settings),
      ...declared.simulation,
    },
    apply: applierOf(completeHandlers(on), orders),
    wording: completeWording(declared.wording),
  };
}

function completeHandlers<State, News>(on: Handlers<State, News>): AllHandlers<State, News> {
  const ignore = (state: State): Change<State, News> => ({ state });
  return {
    deadline: ignore,
    // The others would wait for ever for the empty seat.
    leave: (state) => ({ state, stop: true }),
    'take-seat': ignore,
    reschedule: ignore,
    pause: ignore,
    resume: ignore,
    outage: ignore,
    restore: ignore,
    ...on,
  };
}

function applierOf<State, View, News>(
  handlers: AllHandlers<State, News>,
  orders: readonly OrderDeclaration<State, View, News>[],
): (state: State, input: Input, moment: Moment) => Change<State, News> {
  const handlerOf = <Type extends HandledType>(
    type: Type,
  ): ((state: State, input: InputOf<Type>, moment: Moment) => Change<State, News>) =>
    handlers[type];

  return (state, input, moment) => {
    if (input.type !== 'order') return handlerOf(input.type)(state, input, moment);
    const declaration = orders.find(({ name }) => name === input.order.name);
    if (!declaration) throw new Error('The game has no such order');
    return declaration.apply(state, input.order, moment);
  };
}

function completeWording<View, News, Sketch>(
  declared: WordingDeclaration<View, News, Sketch>,
): Wording<View, News, Sketch> {
  const { turnName = () => say('turn'), fact = plainFact } = declared;
  return {
    leaving: () => say('usual-leaving'),
    colour: 0x80848e,
    cardAlert: () => say('usual-card-alert'),
    nudge: (_, names) => say('usual-nudge', { names }),
    pingsForCards: false,
    ending: () => null,
    endingTellsRoles: () => false,
    receipt: () => say('saved'),
    refusal: () => say('cannot-now'),
    tooLate: () => say('moved-on'),
    highlights: () => null,
    recap: (account, info) => chapterEachTurn(account, turnName(), (entry) => fact(entry, info)),
    ...declared,
    turnName,
    fact,
    terms: () => ({
      sides: {},
      roles: {},
      headline: ({ id }) => idAsWords(id),
      ...declared.terms?.(),
    }),
  };
}

function plainFact({ event, actor, target, detail, counts = {} }: Fact, info: TableInfo): string {
  const parts = [
    actor !== undefined && say('fact-by', { name: info.name(actor) }),
    target !== undefined && say('fact-on', { name: info.name(target) }),
    detail !== undefined && escapeMarkdown(detail),
    ...Object.entries(counts).map(([name, count]) => `${name} ${count}`),
  ].filter(Boolean);
  return parts.length === 0 ? idAsWords(event) : `${idAsWords(event)}: ${parts.join(', ')}`;
}

function chapterEachTurn(
  { entries }: Account,
  turnName: string,
  describe: (fact: Fact) => string,
): RecapChapter[] {
  const line = (entry: Entry): string =>
    `- ${entry.pending ? say('fact-pending', { fact: describe(entry) }) : describe(entry)}`;
  return [...groupBy(entries, ({ turn }) => turn)].map(([turn, ofTurn]) => ({
    heading: `### ${turn === 0 ? say('the-deal') : say('numbered-turn', { unit: turnName, number: turn })}`,
    ...(turn > 0 && { turn }),
    body: () => lines(...ofTurn.map(line)),
  }));
}

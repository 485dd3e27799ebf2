import { isDeepStrictEqual } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';
import { judge } from '../../../src/engine/contract/choices.ts';
import { factSchema } from '../../../src/engine/contract/facts.ts';
import { NO_WINNER } from '../../../src/engine/contract/outcome.ts';
import { headlineText } from '../../../src/engine/contract/terms.ts';
import { Random } from '../../../src/engine/random.ts';
import { playAtRandom, randomMove, sceneFor } from './random-play.ts';
import { gamesToPlay, isFullGame, setupsOf } from './setups.ts';

const FEWEST_GAMES = 16;
/** Trouble is rare, so a short game has to be played more often to meet every kind. */
const FEWEST_INPUTS = 1500;
const STOPPED = { headline: NO_WINNER, contests: [] };
const BROKEN_WORDS = /undefined|\bnull\b|NaN|\[object/;

/** Every move of a choice, or for a team one with each player in it. */
function movesOf(choice, random) {
  const { verb, among } = choice;
  if (choice.kind === 'option') return [{ verb }];
  if (choice.kind === 'text') {
    return [
      ...choice.suggestions.map((text) => ({ verb, text, suggested: true })),
      ...['x', '🦉'.repeat(choice.maxLength)].map((text) => ({ verb, text })),
    ];
  }
  const companions = (seat) => random.shuffle(among.filter((other) => other !== seat));
  return [
    ...among.map((seat) => ({ verb, seats: [seat, ...companions(seat)].slice(0, choice.count) })),
    ...(choice.nobody ? [{ verb, seats: [] }] : []),
  ];
}

/** Moves that are one mistake away from a choice. */
function nearMisses(choice, seats, random) {
  const move = randomMove(choice, random);
  const { verb, among = [], count = 1 } = choice;
  const misses = [{ ...move, verb: `${verb}s` }];
  if (choice.kind !== 'option') misses.push({ verb });
  if (choice.kind !== 'players') misses.push({ ...move, seats: [0] });
  if (choice.kind !== 'text') misses.push({ ...move, text: 'x' });
  if (choice.kind === 'text') {
    misses.push({ verb, text: '' }, { verb, text: 'x'.repeat(choice.maxLength + 1) });
    misses.push({ verb, text: 'Not on the list', suggested: true });
  }
  if (choice.kind === 'players') {
    const strangers = [-1, 0.5, seats.length, ...seats.filter((seat) => !among.includes(seat))];
    misses.push(...strangers.map((seat) => ({ verb, seats: [seat, ...among.slice(1, count)] })));
    misses.push({ verb, seats: [among[0], among[0]] });
    if (among.length > count) misses.push({ verb, seats: among.slice(0, count + 1) });
    if (!choice.nobody) misses.push({ verb, seats: [] });
  }
  return misses;
}

describe.each(gamesToPlay)('$id', (game) => {
  const plays = [];
  beforeAll(() => {
    const setups = setupsOf(game);
    const fewestGames = Math.max(FEWEST_GAMES, setups.length);
    const fewestInputs = isFullGame(game) ? 0 : FEWEST_INPUTS;
    for (let index = 0, inputs = 0; index < fewestGames || inputs < fewestInputs; index++) {
      const play = playAtRandom(game, setups[index % setups.length], `${game.id} ${index}`, {
        troubled: index % 3 !== 0,
      });
      plays.push(play);
      inputs += Math.max(1, play.steps.length);
    }
  });

  const everShows = (sign) => isFullGame(game) || plays.some(({ steps }) => steps.some(sign));
  const hasDeadlines = () => everShows(({ before }) => game.deadline(before) !== null);
  const hasSilentMoves = () => everShows(({ choice }) => choice?.silent);

  /** `faultsOf` lists what is wrong in one step. It has to be asked about at least one. */
  function expectNoFault(stepsOf, faultsOf) {
    const cases = plays.flatMap((play) => stepsOf(play).map((step) => ({ play, step })));
    expect(cases.length).toBeGreaterThan(0);
    const faults = cases.flatMap(({ play, step }) =>
      faultsOf(step, play)
        .filter(Boolean)
        .map((fault) => `${play.seed}, input ${play.steps.indexOf(step)}: ${fault}`),
    );
    expect(faults.slice(0, 5)).toEqual([]);
  }
  const some = (count) => (play) => play.someSteps(count);
  const where = (matches) => (play) => play.steps.filter(matches);
  const turnsOf = ({ before, input }, play) =>
    new Random(play.seed, JSON.stringify(input)).sample(play.seats, 6).map((seat) => {
      const view = game.view(before, seat);
      return { seat, view, choices: game.choices(view) };
    });

  test('random play meets every kind of input', () => {
    const met = new Set(
      plays.flatMap(({ steps }) => steps.map(({ input }) => input.order?.name ?? input.type)),
    );
    const kinds = [
      'move',
      ...(hasDeadlines() ? ['deadline'] : []),
      'leave',
      'pause',
      'resume',
      'outage',
      ...game.orders.map(({ name }) => name),
    ];
    expect(kinds.filter((kind) => !met.has(kind))).toEqual([]);
  });

  test('ends, and without trouble it ends with a result for every seat', () => {
    for (const { state, seed, troubled, stopped, seats } of plays) {
      expect(game.secrets(state).roles.map(({ seat }) => seat)).toEqual(seats);
      if (stopped && troubled && !isFullGame(game)) continue;
      const outcome = game.outcome(state);
      expect(outcome?.headline, seed).toBeTruthy();
      if (!troubled) expect(outcome.contests.length, seed).toBeGreaterThan(0);
      for (const { sides } of outcome.contests) expect(sides).toHaveLength(seats.length);
      expect(game.deadline(state), seed).toBeNull();
      expect(seats.flatMap((seat) => game.choices(game.view(state, seat)))).toEqual([]);
    }
  });

  test('puts out only ids, and has words for each', () => {
    const terms = game.wording.terms();
    for (const { state, opening, steps, stopped } of plays) {
      const { headline, contests } = game.outcome(state) ?? (stopped && STOPPED);
      const { roles } = game.secrets(state);
      const sides = contests.flatMap(({ winner, sides }) => [winner, ...sides]).filter(Boolean);
      const held = roles.flatMap(({ role, was }) => [role, was]).filter(Boolean);
      const marks = roles.flatMap(({ marks }) => marks);
      const details = [opening, ...steps.map(({ change }) => change)]
        .flatMap(({ facts = [], notes = [] }) => [...facts, ...notes.map(({ fact }) => fact)])
        .filter(({ event, detail }) => detail !== undefined && event !== 'trigger')
        .map(({ detail }) => detail);

      const ids = [headline.id, ...sides, ...held, ...marks, ...details];
      expect(ids.filter((id) => !/^[a-z]+(-[a-z]+)*$/.test(id))).toEqual([]);
      expect(headlineText(terms, headline)).not.toBe(headline.id);
      expect(headlineText(terms, headline)).not.toMatch(BROKEN_WORDS);
      expect([
        ...sides.filter((id) => !terms.sides[id]),
        ...held.filter((id) => !terms.roles[id]),
        ...marks.filter((id) => !terms.marks?.[id]),
      ]).toEqual([]);
    }
  });

  test('accepts each choice that it offers, with a receipt', () => {
    const random = new Random(game.id, 'moves');
    expectNoFault(some(6), (step, play) =>
      turnsOf(step, play).flatMap(({ seat, view, choices }) => [
        new Set(choices.map(({ verb }) => verb)).size < choices.length && 'a verb repeats',
        ...choices
          .filter(({ barred }) => !barred)
          .flatMap((choice) => movesOf(choice, random))
          .map((move) => {
            if (!judge(choices, move).allowed) return `${JSON.stringify(move)} is refused`;
            play.rules.apply(step.before, { type: 'move', seat, move }, step.now);
            const receipt = game.wording.receipt(view, move, sceneFor(step.paused));
            return (!receipt || BROKEN_WORDS.test(receipt)) && `the receipt is "${receipt}"`;
          }),
      ]),
    );
  });

  test('refuses anything else, with a reason', () => {
    const random = new Random(game.id, 'misses');
    const everOffered = new Map(
      plays.flatMap(({ steps }) =>
        steps.flatMap(({ choice }) => (choice ? [[choice.verb, choice]] : [])),
      ),
    );
    expectNoFault(some(6), (step, play) =>
      turnsOf(step, play).flatMap(({ view, choices }) => {
        const isOpen = ({ verb }) => choices.some((one) => one.verb === verb && !one.barred);
        const closed = [...everOffered.values()].filter((choice) => !isOpen(choice));
        return [
          ...choices.flatMap((choice) => nearMisses(choice, play.seats, random)),
          ...closed.map((choice) => randomMove(choice, random)),
        ].map((move) => {
          const verdict = judge(choices, move);
          if (verdict.allowed) return `${JSON.stringify(move)} is accepted`;
          const reason = verdict.reason ?? game.wording.refusal(view, move, sceneFor(step.paused));
          return (!reason || BROKEN_WORDS.test(reason)) && `the reason is "${reason}"`;
        });
      }),
    );
  });

  test('gives the same change for the same input, also after JSON and its schema', () => {
    expectNoFault(some(60), ({ before, input, now, change }, { rules }) => {
      const reloaded = game.state.parse(JSON.parse(JSON.stringify(before)));
      return [
        !isDeepStrictEqual(reloaded, before) && 'the state does not survive storage',
        !isDeepStrictEqual(rules.apply(reloaded, input, now), change) && 'the change differs',
        ...[...(change.facts ?? []), ...(change.notes ?? []).map(({ fact }) => fact)].map(
          (fact) => !factSchema.safeParse(fact).success && `${fact.event} is no fact`,
        ),
      ];
    });
  });

  test('changes nothing public on a silent move that does not move the step', ({ skip }) => {
    skip(!hasSilentMoves(), 'it has no silent moves');
    const isQuiet = ({ choice, before, change }) =>
      choice?.silent && game.step(before) === game.step(change.state);
    expectNoFault(
      (play) => play.someSteps(300).filter(isQuiet),
      ({ before, change: { state, news = [], cards = [], reminders = [], notes = [], pause } }) => [
        !isDeepStrictEqual(game.view(state, null), game.view(before, null)) && 'the view changes',
        game.deadline(state) !== game.deadline(before) && 'the deadline moves',
        [...news, ...cards, ...reminders, ...notes].length > 0 && 'somebody is told',
        pause && 'the game pauses',
      ],
    );
  });

  test('clears a deadline that is met, or moves it on', ({ skip }) => {
    skip(!hasDeadlines(), 'it has no deadlines');
    expectNoFault(
      where(({ input }) => input.type === 'deadline'),
      ({ before, change }) => [
        (game.deadline(change.state) ?? Number.POSITIVE_INFINITY) <= game.deadline(before) &&
          'the deadline stays',
      ],
    );
  });

  test('owes nothing overdue when a pause ends', () => {
    expectNoFault(
      where(({ input }) => input.type === 'resume'),
      ({ now, change }, { rules }) => {
        if ((game.deadline(change.state) ?? now) >= now) return [];
        const { state } = rules.apply(change.state, { type: 'deadline' }, now);
        return [game.step(state) !== game.step(change.state) && 'the pause costs a step'];
      },
    );
  });

  test('never takes its step back', () => {
    expectNoFault(where(Boolean), ({ before, change }) => [
      game.step(change.state) < game.step(before) && 'an old control works again',
    ]);
  });

  test('has a practice player whose moves are legal, and who then falls quiet', () => {
    let movesMade = 0;
    expectNoFault(some(12), (step, play) =>
      turnsOf(step, play).map(({ seat }) => {
        let state = step.before;
        for (const move of play.rules.practiceMoves(state, seat)) {
          if (!play.rules.judge(state, seat, move).allowed) return `${move.verb} is refused`;
          state = play.rules.apply(state, { type: 'move', seat, move }, step.now).state;
          movesMade++;
          if (game.step(state) !== game.step(step.before)) return null;
        }
        return play.rules.practiceMoves(state, seat).length > 0 && `seat ${seat} moves again`;
      }),
    );
    expect(movesMade).toBeGreaterThan(50);
  });

  test('has whole words for every board and card, what they leave to a button, and all news', () => {
    const { wording } = game;
    expectNoFault(
      (play) => [...play.someSteps(10), ...play.steps.filter(({ change }) => change.news)],
      ({ change: { state, news = [], notes = [] }, input, paused }) => {
        const info = sceneFor(paused);
        const [seat, publicView] = [input.seat ?? 0, game.view(state, null)];
        const view = game.view(state, seat);
        const ownNotes = notes.flatMap((note) => (note.seat === seat ? note.fact : []));
        const live = wording.liveOnCard ? wording.liveOnCard(view, info) : null;
        return [
          wording.board(publicView, info),
          ...(wording.players ? [wording.players(publicView, info)] : []),
          wording.card(view, info, ownNotes.toReversed()),
          ...(live === null ? [] : [live]),
          ...(wording.moreOnCard ? [wording.moreOnCard(view, info)] : []),
          ...news.map((one) => wording.news(one, info).text),
          ...notes.map(({ fact }) => wording.fact(fact, info)),
        ].map((text) => (!text || BROKEN_WORDS.test(text)) && `it says "${text}"`);
      },
    );
  });
});

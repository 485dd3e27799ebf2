import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/engine/time/time.ts';
import { triggersFor } from '../../../src/games/after-hours/triggers.ts';
import { twins as afterHours } from '../after-hours-twins.ts';
import { twins as missionVote } from '../mission-vote-twins.ts';
import { differences, leaked } from '../twin-run.ts';
import { lockScreenOf, THE_CHANNEL } from '../twin-table.ts';
import { ofThePack } from '../village-pack-twins.ts';
import { acrossDawn, beforeDawn } from '../village-twins.ts';

/* Each variant is a plausible mistake. None of them puts a role's name into a message. */

/** Alters what an input does. `alter` gets the honest change, the state before it and the input. */
const changing = (alter) => (game) => ({
  ...game,
  apply: (state, input, moment) => alter(game.apply(state, input, moment), state, input),
});

/** Lets the view see the whole state, which is what the design forbids. */
const peeking = (overrides) => (game) => ({
  ...game,
  view: (state, viewer) => ({ ...game.view(state, viewer), state }),
  ...overrides(game),
});

const inReports = (alter) =>
  changing((change, before) => ({
    ...change,
    news: change.news?.map((news) =>
      news.report
        ? { ...news, report: { ...news.report, ...alter(news.report, before, change.state) } }
        : news,
    ),
  }));

/** Draws up a Werewolf's pack by another rule, given the state and the viewer's honest `me`. */
const withPack = (packOf) => (game) => ({
  ...game,
  view(state, viewer) {
    const view = game.view(state, viewer);
    if (state.players[viewer]?.dealt !== 'werewolf') return view;
    const pack = packOf(state, view.me);
    const packAttacks = pack
      .map((actor) => ({ actor, target: state.cards[actor]?.picks.attack }))
      .filter(({ target }) => Number.isInteger(target));
    return { ...view, me: { ...view.me, pack, packAttacks } };
  },
});

/** Has one part of the wording go by a view that is altered with the whole state. */
const inWording = (part, alter) =>
  peeking(({ wording }) => ({
    wording: {
      ...wording,
      [part]: (view, info) => wording[part]({ ...view, ...alter(view) }, info),
    },
  }));

const knowing = ({ players }, seat) =>
  [...players.keys()].filter((other) => players[other].known.some((one) => one.seat === seat));

const slipsMissing = ({ phase }) => phase.team.filter((seat) => phase.slips[seat] === null);

const LEAKS = {
  'ordering: suspects are listed in the order of their accusers': {
    twin: acrossDawn['the same suspicion counts from different people'],
    reaches: THE_CHANNEL,
    game: inReports(({ suspicion }, { cards }) => {
      const accuser = ({ seat }) => cards.findIndex((card) => card?.picks.suspect === seat);
      return { suspicion: suspicion.toSorted((a, b) => accuser(a) - accuser(b)) };
    }),
  },

  'a refusal: a pick that is not on the card is refused otherwise when aimed at a carrier': {
    twin: acrossDawn['infecting the Priest or a Citizen'],
    reaches: 'Ana',
    game: peeking(({ wording }) => ({
      wording: {
        ...wording,
        refusal: (view, move, info) =>
          view.state.players[move.seats?.[0]]?.infected
            ? 'You cannot do that.'
            : wording.refusal(view, move, info),
      },
    })),
  },

  'a menu: Infect leaves out those who are carriers already': {
    twin: acrossDawn['whether an infection took, even for the Noble'],
    reaches: 'Fay',
    game: peeking((game) => ({
      choices: (view) =>
        game.choices(view).map((choice) => {
          if (choice.verb !== 'infect') return choice;
          const among = choice.among.filter((seat) => !view.state.players[seat].infected);
          return { ...choice, among };
        }),
    })),
  },

  'More: it lists only the infections that took': {
    twin: acrossDawn['whether an infection took, even for the Noble'],
    reaches: 'Fay',
    game: inWording('moreOnCard', ({ me, state }) => ({
      me: { ...me, noted: me.noted.filter((seat) => state.players[seat].infected) },
    })),
  },

  'Players: a carrier is listed among the Drones before rising': {
    twin: acrossDawn['infecting the Priest or a Citizen'],
    reaches: 'Visitor',
    game: inWording('players', ({ villagers, state }) => ({
      villagers: villagers.map((one, seat) => ({ ...one, drone: state.players[seat].infected })),
    })),
  },

  'a pack: it takes in every Werewolf who has met any other': {
    twin: ofThePack['whom a Werewolf attacks, from the other pack'],
    reaches: 'Ana',
    game: withPack(({ players }, { seat }) =>
      [...players.keys()].filter((other) => other !== seat && players[other].known.length > 0),
    ),
  },

  'a pack: the dead stay in it': {
    twin: ofThePack['whom a Werewolf attacks, from a packmate who has died'],
    reaches: 'Kit',
    game: withPack((_state, { known }) => known.map(({ seat }) => seat)),
  },

  'a pack: a Drone stays in it, because the others still know of them': {
    twin: ofThePack['whom a Werewolf attacks, from a packmate who has risen'],
    reaches: 'Kit',
    game: withPack((state, { seat }) => knowing(state, seat)),
  },

  'a pack: a carrier drops out of it before rising': {
    twin: ofThePack['whether a packmate is a carrier, or the deputy'],
    reaches: 'Jo',
    game: withPack(({ players }, { pack }) => pack.filter((seat) => !players[seat].infected)),
  },

  'a pack: it lists only those whose card is in': {
    twin: ofThePack["a packmate's other picks, and whether their card is in"],
    reaches: 'Jo',
    game: withPack(({ cards }, { pack }) => pack.filter((seat) => cards[seat] !== null)),
  },

  'a pack: a Werewolf who dies at the meeting still introduces the stranger': {
    twin: ofThePack['the pack of a Werewolf who is killed at the meeting, and who met them'],
    reaches: 'Jo',
    game: withPack((state, { seat, known }) =>
      known.flatMap((one) => knowing(state, one.seat)).filter((other) => other !== seat),
    ),
  },

  'a note: the dead are told only of their right guesses': {
    twin: acrossDawn['whether a guess was right, even for the one who made it'],
    reaches: 'Cy',
    game: changing((change, { players }) => ({
      ...change,
      notes: change.notes?.filter(
        ({ fact }) => fact.event !== 'told-guess' || players[fact.target].dealt === 'werewolf',
      ),
    })),
  },

  'an extra edit: the board is sent again, unchanged, when the Leader chooses': {
    twin: afterHours['when the Leader chose, and how often'],
    reaches: THE_CHANNEL,
    game: (game) => ({
      ...game,
      choices: (view) => game.choices(view).map((choice) => ({ ...choice, silent: false })),
    }),
    room({ store: { boards } }) {
      const outdated = boards.outdated.bind(boards);
      boards.outdated = (gameId) => outdated(gameId) && { ...outdated(gameId), digest: null };
    },
  },

  "a component id: the step is counted from the Detective's seat": {
    twin: afterHours['who the Detective is, for the Followers and the Leader'],
    reaches: THE_CHANNEL,
    game: (game) => ({ ...game, step: (state) => state.step + state.round.detective }),
  },

  'a ping: the briefing rings only those who are told the trigger': {
    twin: afterHours['every role, from the pings and the board of a whole round'],
    reaches: lockScreenOf('Ana'),
    game: changing((change, { round }) => ({
      ...change,
      news: change.news?.map((news) =>
        news.kind === 'briefing'
          ? { ...news, players: news.players.filter((seat) => seat !== round.detective) }
          : news,
      ),
    })),
  },

  "a menu: the others' handfuls leave out what is in the Leader's": {
    twin: afterHours["the Leader's handful and the Detective's, for everybody else"],
    reaches: 'Ana',
    game: peeking((game) => ({
      choices: (view) =>
        game.choices(view).map((choice) => {
          const { handfuls, leader } = view.state.round;
          if (choice.verb !== 'trigger' || view.me.seat === leader) return choice;
          const free = triggersFor('video').filter(
            (trigger) => !handfuls[leader].includes(trigger),
          );
          return { ...choice, suggestions: free.slice(0, 6) };
        }),
    })),
  },

  'a count: a pick joins the answers before it is confirmed': {
    twin: afterHours['who has picked without confirming, whom and how often'],
    reaches: THE_CHANNEL,
    game: (game) => ({
      ...game,
      view(state, viewer) {
        const { ballot, ...view } = game.view(state, viewer);
        const answers = ballot && ballot.answers + state.phase.unconfirmed.length;
        return { ...view, ballot: ballot && { ...ballot, answers } };
      },
    }),
  },

  "a DM's recipients: the slip reminder stays away once most of the team has handed in": {
    twin: missionVote['who has handed in a slip, and how many have'],
    reaches: 'Ana',
    game: changing((change, before) =>
      change.reminders && slipsMissing(before).length === 1 ? { ...change, reminders: [] } : change,
    ),
  },

  'a ping: the slip reminder notifies only those who are late': {
    twin: missionVote['who has handed in a slip, and how many have'],
    reaches: THE_CHANNEL,
    game: (game) => ({
      ...changing((change, before) =>
        change.reminders
          ? { ...change, news: [{ ...change.news[0], late: slipsMissing(before) }] }
          : change,
      )(game),
      wording: {
        ...game.wording,
        news: (news, info) => ({
          ...game.wording.news(news, info),
          ...(news.late && { ping: news.late }),
        }),
      },
    }),
  },

  'a deadline: the slip reminder comes later once a slip is in': {
    twin: missionVote['who has handed in a slip, and how many have'],
    reaches: THE_CHANNEL,
    game: (game) => ({
      ...game,
      deadline(state) {
        const due = game.deadline(state);
        return due && due + (state.phase.slips.some(Boolean) ? MINUTE / 2 : 0);
      },
    }),
  },

  "a missing message: the channel's reminder is left out once some cards are in": {
    twin: beforeDawn['whether anyone has handed in when the reminder goes out'],
    reaches: THE_CHANNEL,
    game: changing((change, { cards }) =>
      change.reminders && cards.some(Boolean) ? { ...change, news: [] } : change,
    ),
  },

  'a picture: its sketch says who is infected, though nothing draws it': {
    twin: acrossDawn['infecting the Priest or a Citizen'],
    reaches: THE_CHANNEL,
    game: (game) => ({
      ...inReports((_report, _before, { players }) => ({
        carriers: players.map(({ infected }) => infected),
      }))(game),
      wording: {
        ...game.wording,
        news(news, info) {
          const { sketch, ...rest } = game.wording.news(news, info);
          return { ...rest, sketch: sketch && { ...sketch, carriers: news.report.carriers } };
        },
      },
    }),
  },

  'an export: each slip is recorded, though the recap leaves it out': {
    twin: missionVote['a slip that was in when somebody left'],
    reaches: 'Visitor',
    game: changing((change, { phase }, { type, seat }) =>
      phase.name === 'slips' && type === 'move'
        ? { ...change, facts: [{ turn: 0, event: 'slip', actor: seat }] }
        : change,
    ),
  },

  '/reveal: a moderator sees who has answered a ballot': {
    twin: afterHours['the ballots and totals of a group vote'],
    reaches: 'Mod',
    game: (game) => ({
      ...game,
      secrets(state) {
        const { roles, facts } = game.secrets(state);
        const marks = (seat) => (state.phase.unanswered?.includes(seat) ? ['undecided'] : []);
        return { facts, roles: roles.map((role) => ({ ...role, marks: marks(role.seat) })) };
      },
    }),
  },

  "a practice player's timing: as the Leader it opens its card last": {
    twin: afterHours['which practice player leads, from the time that they take'],
    reaches: THE_CHANNEL,
    game: (game) => ({
      ...game,
      practiceMoves: (view, random) =>
        view.me.role === 'leader' && view.unopened.length > 1
          ? []
          : game.practiceMoves(view, random),
    }),
  },
};

test.each(Object.entries(LEAKS))('twin runs catch a leak by %s', async (_how, leak) => {
  expect(leaked(leak.twin, await differences(leak.twin, leak))).toContain(leak.reaches);
});

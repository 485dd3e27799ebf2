import { Random } from '../../../src/engine/random.ts';
import { missionVote } from '../../../src/games/mission-vote/index.ts';
import { settingsOf } from '../../support/settings.ts';

const SEATS = [0, 1, 2, 3, 4];

/** A way to play, from what to do in each phase. It is asked only when a move is due. */
const style =
  ({ team, vote, slip }) =>
  (view, random) => {
    if (view.phase === 'proposing') {
      const [{ count }] = missionVote.choices(view);
      return { verb: 'team', seats: team(view, random).slice(0, count) };
    }
    if (view.phase === 'voting') return { verb: vote(view, random) ? 'yes' : 'no' };
    return { verb: view.me.role === 'blocker' && slip(view, random) ? 'fail' : 'pass' };
  };

const selfFirst = ({ me }, random) => [
  me.seat,
  ...random.shuffle(SEATS.filter((seat) => seat !== me.seat)),
];

export const practice = (view, random) => missionVote.practiceMoves(view, random)[0];

/** Ways in which people play and practice players do not. */
export const PEOPLE = {
  erratic: style({
    team: (_, random) => random.shuffle(SEATS),
    vote: (_, random) => random.chance(0.5),
    slip: (_, random) => random.chance(0.5),
  }),
  agreeable: style({ team: selfFirst, vote: () => true, slip: () => true }),
  selfish: style({
    team: selfFirst,
    vote: ({ team, me }) => team.includes(me.seat),
    slip: () => true,
  }),
  patient: style({
    team: selfFirst,
    vote: (_, random) => random.chance(0.7),
    slip: ({ mission }) => mission > 0,
  }),
};

/** Plays one seeded game. `styleOf` takes a seat's role and the seat; `watch` sees every move. */
export function playGame(seed, styleOf, watch = () => {}) {
  const moment = { now: 0, random: new Random(String(seed), 'styles') };
  let { state } = missionVote.setUp(
    { seats: SEATS.length, settings: settingsOf(missionVote), first: null },
    moment,
  );
  while (missionVote.outcome(state) === null) {
    for (const seat of missionVote.view(state, null).waitingFor) {
      const view = missionVote.view(state, seat);
      const move = styleOf(view.me.role, seat)(view, moment.random);
      watch(view, move);
      ({ state } = missionVote.apply(state, { type: 'move', seat, move }, moment));
    }
  }
  return state;
}

/** The share of `games` that the Helpers win. */
export function helperWins(games, styles) {
  let won = 0;
  for (let seed = 0; seed < games; seed++) {
    const { contests } = missionVote.outcome(playGame(seed, (role) => styles[role]));
    if (contests[0].winner === 'helper') won++;
  }
  return won / games;
}

import { emptyBallots, missing, whoAnswered } from '../../engine/ballots.ts';
import { type Change, type Moment, precededBy } from '../../engine/contract/changes.ts';
import type { Move } from '../../engine/contract/choices.ts';
import type { Setup } from '../../engine/contract/game.ts';
import type { Handlers } from '../../engine/contract/inputs.ts';
import type { Seat } from '../../engine/seats.ts';
import {
  MINUTE,
  type StoppableTimer,
  startTimer,
  stopTimer,
  timerEnd,
} from '../../engine/time/time.ts';
import { dealFacts, leaveFact, proposalFacts, resultFact, voteFacts } from './facts.ts';
import {
  BLOCKERS,
  countRejections,
  EVERYONE,
  MAX_REJECTIONS,
  type MissionResult,
  type News,
  nextSeat,
  type Phase,
  type Proposal,
  type Role,
  SEATS,
  type Slip,
  type State,
  TEAM_SIZES,
  type Vote,
  winningRole,
} from './state.ts';

type GameChange = Change<State, News>;
type Voting = Extract<Phase, { name: 'voting' }>;
type Slips = Extract<Phase, { name: 'slips' }>;

const DECK: readonly Role[] = EVERYONE.map((card) =>
  card < SEATS - BLOCKERS ? 'helper' : 'blocker',
);
const SLIP_REMINDER_AFTER = 3 * MINUTE;

export function setUp({ first }: Setup<unknown>, { random }: Moment): GameChange {
  return begin(random.shuffle(DECK), first ?? random.below(SEATS));
}

export function begin(roles: readonly Role[], proposer: Seat): GameChange {
  return {
    state: { step: 0, roles, proposer, proposals: [], results: [], phase: { name: 'proposing' } },
    news: [{ kind: 'dealt' }, { kind: 'to-propose', mission: 0, proposer }],
    cards: EVERYONE,
    facts: dealFacts(roles),
  };
}

export const handlers: Handlers<State, News> = {
  move: (state, { seat, move }, { now }) => makeMove(state, seat, move, now),
  deadline: remindTeam,
  leave: (state, { seat }) => cutShort(state, seat),
  pause: (state, _, { now }) => changeReminder(state, (timer) => stopTimer(timer, now)),
  resume: (state, _, { now }) => changeReminder(state, (timer) => startTimer(timer, now)),
  // Nothing is lost by waiting, so only a clock that went back needs amends.
  outage: (state, { from, until }, { now }) =>
    until >= from
      ? { state }
      : changeReminder(state, (timer) => startTimer(stopTimer(timer, from), now)),
};

export function deadline({ phase }: State): number | null {
  return phase.name === 'slips' && phase.reminder ? timerEnd(phase.reminder) : null;
}

function makeMove(state: State, seat: Seat, move: Move, now: number): GameChange {
  const { phase } = state;
  switch (phase.name) {
    case 'proposing':
      return propose(state, move.seats ?? []);
    case 'voting':
      return castVote(state, phase, seat, move.verb === 'yes' ? 'yes' : 'no', now);
    case 'slips':
      return handInSlip(state, phase, seat, move.verb === 'pass' ? 'pass' : 'fail');
    case 'over':
      return { state };
  }
}

function moveOn(state: State, phase: Phase): State {
  return { ...state, step: state.step + 1, phase };
}

function propose(state: State, picked: readonly Seat[]): GameChange {
  const team = picked.toSorted((a, b) => a - b);
  return {
    state: moveOn(state, { name: 'voting', team, votes: emptyBallots(SEATS) }),
    facts: proposalFacts(state.results.length, state.proposer, team),
  };
}

function castVote(state: State, phase: Voting, seat: Seat, vote: Vote, now: number): GameChange {
  const votes = phase.votes.with(seat, vote);
  if (votes.includes(null)) return { state: { ...state, phase: { ...phase, votes } } };

  const yes = whoAnswered(votes, 'yes');
  const no = whoAnswered(votes, 'no');
  const proposal: Proposal = {
    mission: state.results.length,
    proposer: state.proposer,
    team: phase.team,
    yes,
    no,
    approved: yes.length > no.length,
  };
  return settleProposal(state, proposal, now);
}

function settleProposal(before: State, proposal: Proposal, now: number): GameChange {
  const state = { ...before, proposals: [...before.proposals, proposal] };
  const rejections = countRejections(state.proposals, proposal.mission);

  let next: GameChange;
  if (proposal.approved) next = sendTeam(state, proposal.team, now);
  else if (rejections < MAX_REJECTIONS) next = passProposalOn(state);
  else next = resolveMission(state, { succeeded: false, slips: null });

  return precededBy(
    { news: [{ kind: 'voted', proposal, rejections }], facts: voteFacts(proposal) },
    next,
  );
}

function sendTeam(state: State, team: readonly Seat[], now: number): GameChange {
  const reminder = { endsAt: now + SLIP_REMINDER_AFTER };
  return {
    state: moveOn(state, { name: 'slips', team, slips: emptyBallots(SEATS), reminder }),
    cards: team,
  };
}

function passProposalOn(state: State): GameChange {
  const proposer = nextSeat(state.proposer);
  return {
    state: moveOn({ ...state, proposer }, { name: 'proposing' }),
    news: [{ kind: 'to-propose', mission: state.results.length, proposer }],
  };
}

function handInSlip(state: State, phase: Slips, seat: Seat, slip: Slip): GameChange {
  const slips = phase.slips.with(seat, slip);
  if (missing(slips, phase.team).length > 0) {
    return { state: { ...state, phase: { ...phase, slips } } };
  }
  const fails = whoAnswered(slips, 'fail').length;
  const passes = phase.team.length - fails;
  return resolveMission(state, { succeeded: fails === 0, slips: { passes, fails } });
}

function resolveMission(before: State, result: MissionResult): GameChange {
  const mission = before.results.length;
  const state = { ...before, results: [...before.results, result] };
  const next: GameChange =
    state.results.length < TEAM_SIZES.length
      ? passProposalOn(state)
      : { state: moveOn(state, { name: 'over', leaver: null }) };
  return precededBy(
    { news: [{ kind: 'resolved', mission, result }], facts: [resultFact(mission, result)] },
    next,
  );
}

/** The whole team hears it, because leaving anyone out would show who has handed in. */
function remindTeam(state: State): GameChange {
  const { phase } = state;
  if (phase.name !== 'slips') return { state };
  return {
    state: { ...state, phase: { ...phase, reminder: null } },
    news: [{ kind: 'slips-reminder', team: phase.team }],
    reminders: phase.team,
  };
}

function changeReminder(
  state: State,
  change: (timer: StoppableTimer) => StoppableTimer,
): GameChange {
  const { phase } = state;
  if (phase.name !== 'slips' || phase.reminder === null) return { state };
  return { state: { ...state, phase: { ...phase, reminder: change(phase.reminder) } } };
}

function cutShort(state: State, leaver: Seat): GameChange {
  return {
    state: moveOn(state, { name: 'over', leaver }),
    news: [{ kind: 'cut-short', decided: winningRole(state.results) !== null }],
    facts: [leaveFact(state.results.length, leaver)],
  };
}

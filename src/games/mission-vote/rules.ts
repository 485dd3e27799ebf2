import { emptyBallots, missing, whoAnswered } from '../../engine/ballots.ts';
import { type Moment, precededBy } from '../../engine/contract/changes.ts';
import type { Move } from '../../engine/contract/choices.ts';
import type { Setup } from '../../engine/contract/game.ts';
import type { Handlers } from '../../engine/contract/inputs.ts';
import { allSeats, at, type Seat } from '../../engine/seats.ts';
import { dealFacts, leaveFact, proposalFacts, resultFact, voteFacts } from './facts.ts';
import { countGuess, openGuess, pickInformant } from './guess.ts';
import type { Settings } from './options.ts';
import { SEATS, sizeFor } from './sizes.ts';
import {
  countRejections,
  type GameChange,
  lineUpOf,
  MAX_REJECTIONS,
  type MissionResult,
  moveOn,
  type News,
  nextSeat,
  type Phase,
  type Proposal,
  type Role,
  type Slip,
  type State,
  sideWithTheMissions,
  type Vote,
  winningSide,
} from './state.ts';
import { makeUpForOutage, pause, resume, SLIP_REMINDER_AFTER } from './timers.ts';

type Voting = Extract<Phase, { name: 'voting' }>;
type Slips = Extract<Phase, { name: 'slips' }>;

export function setUp({ seats, settings, first }: Setup<Settings>, { random }: Moment): GameChange {
  const helpers = seats - sizeFor(seats).blockers;
  const deck = allSeats(seats).map((card): Role => (card < helpers ? 'helper' : 'blocker'));
  if (settings.informant === 'on') deck[0] = 'informant';
  return begin(random.shuffle(deck), first ?? random.below(seats), settings.lastMission);
}

export function begin(
  roles: readonly Role[],
  proposer: Seat,
  lastMission: Settings['lastMission'] = 'play',
): GameChange {
  const state: State = {
    step: 0,
    roles,
    teamSizes: sizeFor(roles.length).teamSizes,
    playsEveryMission: roles.length === SEATS.min && lastMission === 'play',
    proposer,
    proposals: [],
    results: [],
    phase: { name: 'proposing' },
  };
  return {
    state,
    news: [{ kind: 'dealt', lineUp: lineUpOf(state) }, callToPropose(state)],
    cards: allSeats(roles.length),
    facts: dealFacts(roles),
  };
}

export const handlers: Handlers<State, News> = {
  move: (state, { seat, move }, moment) => makeMove(state, seat, move, moment),
  deadline: (state, _, { random }) =>
    state.phase.name === 'guessing' ? countGuess(state, state.phase, random) : remindTeam(state),
  leave: (state, { seat }) => cutShort(state, seat),
  pause: (state, _, { now }) => ({ state: pause(state, now) }),
  resume: (state, _, { now }) => ({ state: resume(state, now) }),
  outage: (state, outage, { now }) => ({ state: makeUpForOutage(state, outage, now) }),
};

function makeMove(state: State, seat: Seat, move: Move, moment: Moment): GameChange {
  const { phase } = state;
  switch (phase.name) {
    case 'proposing':
      return propose(state, move.seats ?? []);
    case 'voting':
      return castVote(state, phase, seat, move.verb === 'yes' ? 'yes' : 'no', moment.now);
    case 'slips':
      return handInSlip(state, phase, seat, move.verb === 'pass' ? 'pass' : 'fail', moment.now);
    case 'guessing':
      return pickInformant(state, phase, seat, at(move.seats ?? [], 0), moment);
    case 'over':
      return { state };
  }
}

function propose(state: State, picked: readonly Seat[]): GameChange {
  const team = picked.toSorted((a, b) => a - b);
  return {
    state: moveOn(state, { name: 'voting', team, votes: emptyBallots(state.roles.length) }),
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
  else next = resolveMission(state, { succeeded: false, slips: null }, now);

  return precededBy(
    { news: [{ kind: 'voted', proposal, rejections }], facts: voteFacts(proposal) },
    next,
  );
}

function sendTeam(state: State, team: readonly Seat[], now: number): GameChange {
  const reminder = { endsAt: now + SLIP_REMINDER_AFTER };
  return {
    state: moveOn(state, {
      name: 'slips',
      team,
      slips: emptyBallots(state.roles.length),
      reminder,
    }),
    cards: team,
  };
}

function passProposalOn(before: State): GameChange {
  const proposer = nextSeat(before.proposer, before.roles.length);
  const state = moveOn({ ...before, proposer }, { name: 'proposing' });
  return { state, news: [callToPropose(state)] };
}

function callToPropose({ results, proposer, teamSizes }: State): News {
  const mission = results.length;
  return { kind: 'to-propose', mission, proposer, teamSize: at(teamSizes, mission) };
}

function handInSlip(state: State, phase: Slips, seat: Seat, slip: Slip, now: number): GameChange {
  const slips = phase.slips.with(seat, slip);
  if (missing(slips, phase.team).length > 0) {
    return { state: { ...state, phase: { ...phase, slips } } };
  }
  const fails = whoAnswered(slips, 'fail').length;
  const passes = phase.team.length - fails;
  return resolveMission(state, { succeeded: fails === 0, slips: { passes, fails } }, now);
}

function resolveMission(before: State, result: MissionResult, now: number): GameChange {
  const mission = before.results.length;
  const state = { ...before, results: [...before.results, result] };
  return precededBy(
    { news: [{ kind: 'resolved', mission, result }], facts: [resultFact(mission, result)] },
    afterMission(state, now),
  );
}

function afterMission(state: State, now: number): GameChange {
  const side = sideWithTheMissions(state);
  const isOneLeft = state.results.length < state.teamSizes.length;
  if (side === null || (state.playsEveryMission && isOneLeft)) return passProposalOn(state);
  if (side === 'helper' && state.roles.includes('informant')) return openGuess(state, now);
  return { state: moveOn(state, { name: 'over', leaver: null, guess: null }) };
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

function cutShort(state: State, leaver: Seat): GameChange {
  return {
    state: moveOn(state, { name: 'over', leaver, guess: null }),
    news: [{ kind: 'cut-short', decided: winningSide(state) !== null }],
    facts: [leaveFact(state, leaver)],
  };
}

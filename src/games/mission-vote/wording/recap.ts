import type { Account, Holder } from '../../../engine/contract/account.ts';
import type { Fact } from '../../../engine/contract/facts.ts';
import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { roleName } from '../../../engine/contract/terms.ts';
import { groupBy } from '../../../engine/lists.ts';
import { at, type Seat } from '../../../engine/seats.ts';
import { lines, listed, paragraphs } from '../../../engine/text/text.ts';
import type { Vote } from '../state.ts';
import { describeDetail, terms } from './terms.ts';

export function describeFact(fact: Fact, info: TableInfo): string {
  const { turn, event, actor, target } = fact;
  const detail = describeDetail(fact);
  const who = actor === undefined ? '' : info.name(actor);
  const whom = target === undefined ? '' : info.name(target);
  switch (event) {
    case 'role':
      return fact.detail === 'informant' ? `${who} was the Informant.` : `${who} was a ${detail}.`;
    case 'proposal':
      return `${who} proposed a team.`;
    case 'team-member':
      return `${who} picked ${whom}.`;
    case 'vote':
      return `${who} voted ${detail}.`;
    case 'guess':
      if (target === undefined) return 'The Blockers made no guess at the Informant.';
      return fact.detail === 'right-guess'
        ? `The Blockers guessed right that ${whom} was the Informant.`
        : `The Blockers guessed wrongly that ${whom} was the Informant.`;
    case 'left':
      return `${who} left, which ended the game.`;
    default:
      return `Mission ${turn} · ${detail}`;
  }
}

/** The cast, then a page for each mission, now with everyone's role beside their name. */
export function recap({ entries: facts, holders }: Account, info: TableInfo): string[] {
  const cast = holders.map((held) => `${info.name(held.seat)}: **${roleName(terms, held)}**`);
  const played = facts.filter(({ turn }) => turn > 0);
  const pages = [...groupBy(played, ({ turn }) => turn)].map(([turn, happened]) =>
    missionPage(turn, happened, holders, info),
  );
  return [lines('### The table', ...cast), ...pages];
}

function missionPage(
  mission: number,
  facts: Fact[],
  holders: readonly Holder[],
  info: TableInfo,
): string {
  const result = facts.find(({ event }) => event === 'mission-result');
  const last = facts.find(({ event }) => event === 'left' || event === 'guess');
  return paragraphs(
    `### Mission ${mission}`,
    ...byProposal(facts).map((proposal) => proposalStory(proposal, holders, info)),
    result && `**${describeDetail(result)}**`,
    last && describeFact(last, info),
  );
}

function byProposal(facts: readonly Fact[]): Fact[][] {
  const proposals: Fact[][] = [];
  for (const fact of facts) {
    if (fact.event === 'proposal') proposals.push([]);
    proposals.at(-1)?.push(fact);
  }
  return proposals;
}

function proposalStory(
  facts: readonly Fact[],
  holders: readonly Holder[],
  info: TableInfo,
): string {
  const withRole = (seat: Seat): string =>
    `${info.name(seat)} (${roleName(terms, at(holders, seat))})`;
  const seatsIn = (event: string, part: 'actor' | 'target', detail?: string): Seat[] =>
    facts.flatMap((fact) =>
      fact.event === event && fact.detail === detail ? (fact[part] ?? []) : [],
    );
  const voters = (vote: Vote): string =>
    listed(seatsIn('vote', 'actor', vote).map((seat) => info.name(seat))) || 'nobody';

  const proposer = listed(seatsIn('proposal', 'actor').map(withRole));
  const team = listed(seatsIn('team-member', 'target').map(withRole));
  const verdict = facts.find(({ event }) => event === 'vote-result');
  return lines(
    `${proposer} picked ${team}.`,
    verdict
      ? `-# ${describeDetail(verdict)} · Voted yes: ${voters('yes')} · Voted no: ${voters('no')}`
      : '-# The game ended before the vote did.',
  );
}

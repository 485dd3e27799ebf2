import type { Account, Holder } from '../../../engine/contract/account.ts';
import type { Fact } from '../../../engine/contract/facts.ts';
import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { roleName } from '../../../engine/contract/terms.ts';
import type { RecapChapter } from '../../../engine/contract/wording.ts';
import { groupBy } from '../../../engine/lists.ts';
import { at, type Seat } from '../../../engine/seats.ts';
import { lines, listed, paragraphs } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import type { Vote } from '../state.ts';
import { missionHeading } from './board.ts';
import { describeDetail, terms } from './terms.ts';

export function describeFact(fact: Fact, info: TableInfo): string {
  const { turn, event, actor, target } = fact;
  const detail = describeDetail(fact) ?? '';
  const who = actor === undefined ? '' : info.name(actor);
  const whom = target === undefined ? '' : info.name(target);
  switch (event) {
    case 'role':
      return fact.detail === 'informant'
        ? say('mission-fact-informant', { name: who })
        : say('mission-fact-role', { name: who, role: detail });
    case 'proposal':
      return say('mission-fact-proposal', { name: who });
    case 'team-member':
      return say('mission-fact-team-member', { name: who, target: whom });
    case 'vote':
      return say('mission-fact-vote', { name: who, vote: detail });
    case 'guess':
      if (target === undefined) return say('mission-fact-no-guess');
      return fact.detail === 'right-guess'
        ? say('mission-fact-right-guess', { name: whom })
        : say('mission-fact-wrong-guess', { name: whom });
    case 'left':
      return say('mission-fact-left', { name: who });
    default:
      return `${missionHeading(turn)} · ${detail}`;
  }
}

/** The cast, then a page for each mission, now with everyone's role beside their name. */
export function recap({ entries: facts, holders }: Account, info: TableInfo): RecapChapter[] {
  const cast = holders.map((held) =>
    say('labelled', { label: info.name(held.seat), value: `**${roleName(terms(), held)}**` }),
  );
  const played = facts.filter(({ turn }) => turn > 0);
  const missions = [...groupBy(played, ({ turn }) => turn)].map(([turn, happened]) => ({
    heading: `### ${missionHeading(turn)}`,
    turn,
    body: () => missionStory(happened, holders, info),
  }));
  return [{ heading: say('mission-recap-table'), body: () => lines(...cast) }, ...missions];
}

function missionStory(facts: Fact[], holders: readonly Holder[], info: TableInfo): string {
  const result = facts.find(({ event }) => event === 'mission-result');
  const last = facts.find(({ event }) => event === 'left' || event === 'guess');
  return paragraphs(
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
    say('name-with-note', { name: info.name(seat), note: roleName(terms(), at(holders, seat)) });
  const seatsIn = (event: string, part: 'actor' | 'target', detail?: string): Seat[] =>
    facts.flatMap((fact) =>
      fact.event === event && fact.detail === detail ? (fact[part] ?? []) : [],
    );
  const voters = (vote: Vote): string =>
    listed(seatsIn('vote', 'actor', vote).map((seat) => info.name(seat))) || say('nobody');

  const proposer = listed(seatsIn('proposal', 'actor').map(withRole));
  const team = listed(seatsIn('team-member', 'target').map(withRole));
  const verdict = facts.find(({ event }) => event === 'vote-result');
  return lines(
    say('mission-recap-proposal', { name: proposer, team }),
    verdict
      ? `-# ${describeDetail(verdict)} · ${say('mission-voted-yes', { names: voters('yes') })} · ${say('mission-voted-no', { names: voters('no') })}`
      : say('mission-recap-vote-unfinished'),
  );
}

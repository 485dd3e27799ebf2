import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at, type Seat } from '../../../engine/seats.ts';
import { lines, named, paragraphs } from '../../../engine/text/text.ts';
import { SLIP_NAMES, VOTE_NAMES } from '../choices.ts';
import { type Role, TEAM_SIZES } from '../state.ts';
import type { Player, View } from '../view.ts';
import { ROLE_NAMES } from './terms.ts';

const AIMS: Record<Role, string> = {
  helper:
    'Get two of the three missions to succeed. Two players are secretly against you, so keep them off the teams. On a team, you always play Pass.',
  blocker:
    'Get two of the three missions to fail. One other player is on your side, but neither of you knows who. On a team, you may play Pass or Fail.',
};

export function card(view: View, info: TableInfo): string {
  const { me } = view;
  if (!me) return 'You have no seat in this game. Follow along on the board.';
  return paragraphs(
    lines(`### You are a ${ROLE_NAMES[me.role]}`, AIMS[me.role]),
    nextStep(view, me, info),
    view.phase !== 'over' && '-# Keep this card to yourself until the game ends.',
  );
}

function onRecord({ vote, slip }: Player): string | null {
  if (vote !== null) return `Your vote is **${VOTE_NAMES[vote]}**.`;
  return slip === null ? null : `Your slip is **${SLIP_NAMES[slip]}**.`;
}

function nextStep(view: View, me: Player, info: TableInfo): string {
  const mission = `**Mission ${view.mission + 1}:**`;
  const team = named(view.team, info);
  if (info.paused) return lines(`${mission} the game is paused.`, onRecord(me));
  switch (view.phase) {
    case 'proposing':
      return me.seat === view.proposer
        ? `${mission} your turn. Pick ${at(TEAM_SIZES, view.mission)} players from the **Team** menu.`
        : `${mission} ${info.name(view.proposer)} is picking a team. You vote on it next.`;
    case 'voting':
      return lines(
        `${mission} should ${team} go?`,
        me.vote === null
          ? 'You have not voted yet. Press **Yes** or **No**.'
          : `Your vote is **${VOTE_NAMES[me.vote]}**. You can change it until the last vote is in.`,
      );
    case 'slips':
      if (!view.team.includes(me.seat)) {
        return `${mission} ${team} are handing in their slips. Sit tight for the result.`;
      }
      return lines(
        `${mission} the team is ${team}.`,
        me.slip === null
          ? 'You have not handed in your slip yet. Press a button to play it.'
          : `Your slip is **${SLIP_NAMES[me.slip]}**. The result comes when the last slip is in.`,
      );
    case 'over':
      return 'The game is over. Thanks for playing!';
  }
}

export function cardAlert({ phase, team, mission }: View, seat: Seat): string {
  return phase === 'slips' && team.includes(seat)
    ? `you are on the team for mission ${mission + 1}. Hand in your slip here.`
    : 'your role is here. Read it where nobody can see.';
}

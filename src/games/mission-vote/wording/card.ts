import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at, type Seat } from '../../../engine/seats.ts';
import { lines, named, paragraphs } from '../../../engine/text/text.ts';
import { SLIP_NAMES, VOTE_NAMES } from '../choices.ts';
import { type Role, TEAM_SIZES } from '../state.ts';
import type { Player, View } from '../view.ts';

const BRIEFS: Record<Role, string> = {
  helper:
    '### You are a Helper\nYou win if two of the three missions succeed. Two Blockers secretly want them to fail, so keep them off the teams. On a team, you always help.',
  blocker:
    '### You are a Blocker\nYou win if two of the three missions fail. There is one other Blocker, but you do not know each other. On a team, you may secretly ruin the mission.',
};

export function card(view: View, info: TableInfo): string {
  const { me } = view;
  if (!me) return 'You have no seat in this game. Follow along on the board.';
  return paragraphs(
    lines(
      BRIEFS[me.role],
      view.phase !== 'over' && '-# Keep this card to yourself until the game ends.',
    ),
    nextStep(view, me, info),
  );
}

function onRecord({ vote, slip }: Player): string | null {
  if (vote !== null) return `Your vote is **${VOTE_NAMES[vote]}**.`;
  return slip === null ? null : `Your slip is **${SLIP_NAMES[slip]}**.`;
}

function nextStep(view: View, me: Player, info: TableInfo): string {
  const mission = view.mission + 1;
  const team = named(view.team, info);
  if (info.paused) return lines('The game is paused.', onRecord(me));
  switch (view.phase) {
    case 'proposing':
      return me.seat === view.proposer
        ? `**It is your turn.** Pick ${at(TEAM_SIZES, view.mission)} players for mission ${mission} from the **Team** menu.`
        : `${info.name(view.proposer)} is picking a team for mission ${mission}. You vote on it next.`;
    case 'voting':
      return lines(
        `Should **${team}** go on mission ${mission}?`,
        me.vote === null ? 'Press **Yes** or **No**.' : onRecord(me),
      );
    case 'slips':
      if (!view.team.includes(me.seat))
        return `${team} are on mission ${mission}. Wait for the result.`;
      return lines(
        `**${team}** are on mission ${mission}.`,
        onRecord(me) ??
          'Press **Pass** to help it, or **Fail** to ruin it. That secret choice is your slip.',
      );
    case 'over':
      return 'The game is over. Thanks for playing!';
  }
}

export function cardAlert({ phase, team, mission }: View, seat: Seat): string {
  return phase === 'slips' && team.includes(seat)
    ? `You are on the team for mission ${mission + 1}. Press Pass or Fail here.`
    : 'Your role is here. Read it where nobody can see.';
}

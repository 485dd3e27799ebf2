import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at, type Seat } from '../../../engine/seats.ts';
import { lines, named, paragraphs } from '../../../engine/text/text.ts';
import { SLIP_NAMES, VOTE_NAMES } from '../choices.ts';
import { missionsToWin } from '../sizes.ts';
import type { Player, View } from '../view.ts';

function brief(view: View, me: Player, info: TableInfo): string {
  const { blockers, hasInformant, teamSizes } = view;
  const [needed, missions] = [missionsToWin(view), teamSizes.length];
  const known = named(
    me.knownBlockers.filter((seat) => seat !== me.seat),
    info,
  );
  switch (me.role) {
    case 'helper':
      return lines(
        '### You are a Helper',
        `You win if ${needed} of the ${missions} missions succeed. ${blockers} Blockers secretly want them to fail, so keep them off the teams. On a team, you always help.`,
        hasInformant &&
          'One Helper, the Informant, knows the Blockers. If the Blockers guess who that is, you lose.',
      );
    case 'informant':
      return lines(
        '### You are the Informant',
        `You are a Helper, and win if ${needed} of the ${missions} missions succeed. On a team, you always help.`,
        `The Blockers are **${known}**. Keep them off the teams, but do not show what you know! If they guess at the end that you are the Informant, they win.`,
      );
    case 'blocker':
      return lines(
        '### You are a Blocker',
        `You win if ${needed} of the ${missions} missions fail. On a team, you may secretly ruin the mission.`,
        hasInformant
          ? `On your side: **${known}**. One Helper, the Informant, knows who you all are. If the missions succeed, you still win by guessing who that is.`
          : `There are ${blockers} Blockers, but you do not know each other.`,
      );
  }
}

export function card(view: View, info: TableInfo): string {
  const { me } = view;
  if (!me) return 'You have no seat in this game. Follow along on the board.';
  return paragraphs(
    lines(
      brief(view, me, info),
      view.phase !== 'over' && '-# Keep this card to yourself until the game ends.',
    ),
    nextStep(view, me, info),
  );
}

function onRecord({ vote, slip, pick }: Player, info: TableInfo): string | null {
  if (pick !== null) return `Your pick is **${info.name(pick)}**.`;
  if (vote !== null) return `Your vote is **${VOTE_NAMES[vote]}**.`;
  return slip === null ? null : `Your slip is **${SLIP_NAMES[slip]}**.`;
}

function nextStep(view: View, me: Player, info: TableInfo): string {
  const mission = view.mission + 1;
  const team = named(view.team, info);
  if (info.paused) return lines('The game is paused.', onRecord(me, info));
  switch (view.phase) {
    case 'proposing':
      return me.seat === view.proposer
        ? `**It is your turn.** Pick ${at(view.teamSizes, view.mission)} players for mission ${mission} from the **Team** menu.`
        : `${info.name(view.proposer)} is picking a team for mission ${mission}. You vote on it next.`;
    case 'voting':
      return lines(
        `Should **${team}** go on mission ${mission}?`,
        me.vote === null ? 'Press **Yes** or **No**.' : onRecord(me, info),
      );
    case 'slips':
      if (!view.team.includes(me.seat))
        return `${team} are on mission ${mission}. Wait for the result.`;
      return lines(
        `**${team}** are on mission ${mission}.`,
        onRecord(me, info) ??
          'Press **Pass** to help it, or **Fail** to ruin it. That secret choice is your slip.',
      );
    case 'guessing':
      return (
        onRecord(me, info) ??
        "Pick who you think is the **Informant**. Everyone picks, but only the Blockers' picks count."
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

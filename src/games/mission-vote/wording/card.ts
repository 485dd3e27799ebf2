import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at, type Seat } from '../../../engine/seats.ts';
import { lines, named, paragraphs } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import { ballotName } from '../choices.ts';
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
        say('mission-card-helper-heading'),
        say('mission-card-helper', { needed, missions, blockers }),
        hasInformant && say('mission-card-helper-informant'),
      );
    case 'informant':
      return lines(
        say('mission-card-informant-heading'),
        say('mission-card-informant', { needed, missions }),
        say('mission-card-informant-knows', { names: known }),
      );
    case 'blocker':
      return lines(
        say('mission-card-blocker-heading'),
        say('mission-card-blocker', { needed, missions }),
        hasInformant
          ? say('mission-card-blocker-knows', { names: known })
          : say('mission-card-blocker-alone', { blockers }),
      );
  }
}

export function card(view: View, info: TableInfo): string {
  const { me } = view;
  if (!me) return say('no-seat-follow-along');
  return paragraphs(
    lines(brief(view, me, info), view.phase !== 'over' && say('mission-card-secret')),
    nextStep(view, me, info),
  );
}

function onRecord({ vote, slip, pick }: Player, info: TableInfo): string | null {
  if (pick !== null) return say('mission-your-pick', { name: info.name(pick) });
  if (vote !== null) return say('mission-your-vote', { vote: ballotName(vote) });
  return slip === null ? null : say('mission-your-slip', { slip: ballotName(slip) });
}

function nextStep(view: View, me: Player, info: TableInfo): string {
  const mission = view.mission + 1;
  const team = named(view.team, info);
  if (info.paused) return lines(say('game-is-paused'), onRecord(me, info));
  switch (view.phase) {
    case 'proposing':
      return me.seat === view.proposer
        ? say('mission-card-your-turn', { size: at(view.teamSizes, view.mission), mission })
        : say('mission-card-proposing', { name: info.name(view.proposer), mission });
    case 'voting':
      return lines(
        say('mission-card-voting', { team, mission }),
        me.vote === null ? say('mission-card-press-vote') : onRecord(me, info),
      );
    case 'slips':
      if (!view.team.includes(me.seat))
        return say('mission-card-others-on-mission', { team, mission });
      return lines(
        say('mission-card-on-mission', { team, mission }),
        onRecord(me, info) ?? say('mission-card-press-slip'),
      );
    case 'guessing':
      return onRecord(me, info) ?? say('mission-card-guess');
    case 'over':
      return say('thanks-for-playing');
  }
}

export function cardAlert({ phase, team, mission }: View, seat: Seat): string {
  return phase === 'slips' && team.includes(seat)
    ? say('mission-alert-slip', { mission: mission + 1 })
    : say('mission-alert-role');
}

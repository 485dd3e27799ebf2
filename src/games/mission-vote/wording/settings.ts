import { commaSeparated } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import { options, type Settings } from '../options.ts';
import { SEATS, sizeFor } from '../sizes.ts';

/** The row of the table of sizes that would be dealt now, and whatever is not as usual. */
export function describeSettings({ informant, lastMission }: Settings, seated: number): string[] {
  const seats = Math.max(seated, SEATS.min);
  const { blockers, teamSizes } = sizeFor(seats);
  const teams = commaSeparated(teamSizes.map(String));
  return [
    seats === SEATS.min
      ? say('mission-size-published', { seats, blockers, teams })
      : say('mission-size-our-own', { seats, blockers, teams }),
    ...(informant === 'on' ? [options.informant.line(informant)] : []),
    ...(lastMission === 'skip' && seats === SEATS.min
      ? [options.lastMission.line(lastMission)]
      : []),
  ];
}

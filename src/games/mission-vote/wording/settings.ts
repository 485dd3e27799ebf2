import { options, type Settings } from '../options.ts';
import { SEATS, sizeFor } from '../sizes.ts';

/** The row of the table of sizes that would be dealt now, and whatever is not as usual. */
export function describeSettings({ informant, lastMission }: Settings, seated: number): string[] {
  const seats = Math.max(seated, SEATS.min);
  const { blockers, teamSizes } = sizeFor(seats);
  const teams = teamSizes.join(', ');
  return [
    seats === SEATS.min
      ? `With ${seats} players: ${blockers} Blockers, and teams of ${teams}.`
      : `With ${seats} players, by my own rules: ${blockers} Blockers, and teams of ${teams}.`,
    ...(informant === 'on' ? [options.informant.line(informant)] : []),
    ...(lastMission === 'skip' && seats === SEATS.min
      ? [options.lastMission.line(lastMission)]
      : []),
  ];
}

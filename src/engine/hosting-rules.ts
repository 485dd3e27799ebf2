import { lines } from './text.ts';

/** For each game's rulebook. `motions` names what takes one in that game, and `time` how long it is open. */
export function motionRules(motions: string, time: string): string {
  return lines(
    `**Motions.** For anybody who has had a seat, these are motions: \`/host end\`, \`/reset\`, \`/reveal to:table\`, ${motions}. Any player can also move to \`/host resume\`, \`/host end\`, or \`/host transfer\` the hosting to themselves.`,
    `A motion passes as soon as more than half of the other people still playing press **Agree**, or after ${time} if nobody has pressed **Object**. Nobody is shown who pressed, and play goes on meanwhile.`,
  );
}

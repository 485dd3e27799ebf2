import { paragraphs } from './text.ts';

/** For each game's rulebook: what a host who plays may do alone in that game, and a motion's time. */
export function motionRules(upToHost: string, time: string): string {
  return paragraphs(
    `**Motions.** Any player can use \`/host\`. It then becomes a **motion**: the others are asked to press **Agree** or **Object**, and have ${time}. That goes for a host or moderator who plays too, except that the host may ${upToHost}, offer the hosting to somebody, and move a game whose channel I cannot post in.`,
    'To end, redeal or move the game, or to unseat somebody, two thirds of the players present must agree. When time is up, it is enough that one other player agreed and nobody objected. Anything else needs more than half, or more for than against when time is up. Nobody sees who pressed.',
  );
}

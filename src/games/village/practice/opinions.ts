import type { Seat } from '../../../engine/seats.ts';
import type { PracticePlayer } from './player.ts';
import { prefer } from './prefer.ts';

// Whom a practice player suspects, guesses and elects.

/** How often a player follows a public lead instead of their own hunch. */
const FOLLOWS_THE_CROWD = 0.5;
/** Where the village executes by vote, scattered suspicions achieve nothing. */
const FOLLOWS_THE_CROWD_IN_A_VOTE = 0.8;

export function suspects(player: PracticePlayer, among: readonly Seat[]): readonly Seat[] {
  const { sees, me } = player;
  const others = player.notFriends(among);
  // Whoever wants to be executed takes care to put no rival ahead on the list.
  if (me.side === 'alone') return prefer(others, (seat) => !player.isInDanger(seat));
  if (me.side === 'citizen')
    return accused(player, player.foes(prefer(others, (seat) => sees.isFree(seat))));
  // An executed carrier rises, and no honest Mayor acts against a player whom the board clears.
  return accused(
    player,
    prefer(
      others,
      (seat) => me.noted.includes(seat),
      (seat) => !sees.isCleared(seat),
    ),
  );
}

export function guesses(player: PracticePlayer, among: readonly Seat[]): readonly Seat[] {
  const { sees, me, view } = player;
  const possible = among.filter((seat) => sees.mayBeWerewolf(seat));
  if (view.settings.omens === 'off') return accused(player, possible);
  // An omen steers the living, so a ghost names an enemy: a dead Werewolf never the pack.
  return accused(
    player,
    me.side === 'citizen' ? player.foes(possible) : player.notFriends(possible),
  );
}

function accused(player: PracticePlayer, among: readonly Seat[]): readonly Seat[] {
  const { sees, view, random } = player;
  const atLarge = prefer(among, (seat) => sees.isFree(seat));
  const isVote = view.settings.execution === 'vote';
  if (!random.chance(isVote ? FOLLOWS_THE_CROWD_IN_A_VOTE : FOLLOWS_THE_CROWD)) return atLarge;
  const leads = player.mostSuspected(prefer(atLarge, (seat) => seat === view.omen));
  return isVote ? leads.slice(0, 1) : leads;
}

/** In seat order, so that a side's votes fall together if each takes the first. */
export function candidates({ sees, me }: PracticePlayer, among: readonly Seat[]): readonly Seat[] {
  const friends = prefer(among, (seat) => sees.isFriend(seat));
  if (me.side !== 'citizen') return friends;
  return prefer(
    friends,
    (seat) => sees.isCleared(seat),
    (seat) => sees.villager(seat).revealedPriest,
    (seat) => !sees.villager(seat).injured,
  );
}

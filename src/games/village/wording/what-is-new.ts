import type { Fact } from '../../../engine/contract/facts.ts';
import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at, type Seat } from '../../../engine/seats.ts';
import { lines, sentences } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import { isEvent } from '../facts.ts';
import { isLiving } from '../state.ts';
import { type Self, suspectedBy, type View, type Villager } from '../view.ts';
import { describeFact } from './facts.ts';

const MOST_NOTES = 2;

/** What the dawns since their last card have told this player. It stays for the whole turn. */
export function newsFor(
  view: View,
  me: Self,
  latestNotes: readonly Fact[],
  info: TableInfo,
): string {
  const fresh = latestNotes.filter(
    (note) => note.turn >= me.handedInOn && !isEvent(note, 'told-guess'),
  );
  const meetings = fresh.filter((note) => isEvent(note, 'told-werewolf', 'told-packmate'));
  const told = fresh
    .filter((note) => meetings.length < 2 || !meetings.includes(note))
    .map((note) => describeFact(note, info));
  if (meetings.length > 1) told.unshift(say('village-found-more'));
  const missed = view.turn - 1 - me.handedInOn;
  return lines(
    ...told.slice(0, MOST_NOTES).map((sentence) => `🆕 ${sentence}`),
    missed > 1 && isLiving(at(view.villagers, me.seat)) && say('village-catch-up'),
  );
}

/** As the report put it, which never says who the killer was. */
export function describeDeath({ settings }: View, { death }: Villager): string | false {
  if (death === null) return false;
  if (death.as === 'found-dead') return say('village-you-were-found-dead', { turn: death.turn });
  return settings.execution === 'vote'
    ? say('village-you-were-voted-out', { turn: death.turn })
    : say('village-you-were-executed', { turn: death.turn });
}

export function describeSuspicion(view: View, seat: Seat): string | false {
  const count = suspectedBy(view, seat);
  return count > 0 && say('village-suspect-you', { count });
}

/** The line ahead of a card by DM, which follows what the last report said. */
export function cardAlert(view: View, seat: Seat, info: TableInfo): string {
  const { turn, villagers } = view;
  const villager = at(villagers, seat);
  const hasJustDied = villager.death?.turn === turn - 1;
  const told = isLiving(villager)
    ? [
        hasJustDied && say('village-alert-risen'),
        describeSuspicion(view, seat),
        info.paused ? say('village-alert-paused') : say('village-alert-turn', { turn }),
      ]
    : [hasJustDied && describeDeath(view, villager), say('village-alert-guess')];
  return sentences(...told);
}

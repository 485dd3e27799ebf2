import type { Fact } from '../../../engine/contract/facts.ts';
import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at, type Seat } from '../../../engine/seats.ts';
import { phoneLines, thoseThatFit } from '../../../engine/text/phone.ts';
import { lines, named, paragraphs, sentences, timestamp } from '../../../engine/text/text.ts';
import type { Phrase } from '../../../engine/words/say.ts';
import { say } from '../../../engine/words/say.ts';
import { picksOf } from '../cards/all-picks.ts';
import { roleNamed } from '../cast/roles.ts';
import type { Side } from '../cast/traits.ts';
import { canEscape, targets } from '../choices.ts';
import { isBlank, isLiving } from '../state.ts';
import { type Self, type View, wasDealt } from '../view.ts';
import { goal, hasLostNoble, offices, power, title } from './briefs.ts';
import { packOnCard, wholePack } from './pack.ts';
import { describeDeath, describeSuspicion, newsFor } from './what-is-new.ts';

/** Of the 19 lines that make 400 px, the rest are for a receipt and the line about messages. */
const CARD_LINES = 14;

const SIDE_TITLES: readonly [Side, Phrase][] = [
  ['werewolf', () => say('village-known-werewolves')],
  ['zombie', () => say('village-known-zombies')],
  ['citizen', () => say('village-known-citizens')],
];

/** A full card leaves out what its player has read before. `More` has all of it. */
export function card(view: View, info: TableInfo, latestNotes: readonly Fact[] = []): string {
  const { me } = view;
  if (me === null) return say('village-card-no-seat');
  const asSeen = at(view.villagers, me.seat);
  if (asSeen.place === 'retired') return say('village-card-retired');
  if (!isLiving(asSeen)) return paragraphs(epitaph(view, me), nextStep(view, me, info));

  const heading = title(view, me);
  const step = nextStep(view, me, info);
  const room = CARD_LINES - phoneLines(paragraphs(heading, step, packOnCard(view, info)));
  const hasJustRisen = asSeen.death?.turn === view.turn - 1;
  const suspicion = describeSuspicion(view, me.seat);
  const shown = thoseThatFit(room, {
    news: lines(
      hasJustRisen && describeDeath(view, asSeen),
      newsFor(view, me, latestNotes, info) || null,
    ),
    lostCause: hasLostNoble(view, me) ? goal(view, me) : '',
    condition: condition(view, me),
    offices: offices(view, me, info),
    suspicion: suspicion ? `👀 ${suspicion}` : '',
    power: power(view, me),
    knowledge: knowledge(view, me, info),
    goal: hasLostNoble(view, me) ? '' : goal(view, me),
  });
  const role = sentences(shown.power, shown.goal, shown.lostCause);
  const parts = [
    shown.news,
    shown.suspicion,
    heading,
    role,
    shown.offices,
    shown.condition,
    shown.knowledge,
  ];
  return paragraphs(lines(...parts.filter(Boolean)), step);
}

export function moreOnCard(view: View, info: TableInfo): string {
  const { me } = view;
  if (me === null) return say('village-card-no-seat');
  const asSeen = at(view.villagers, me.seat);
  if (!isLiving(asSeen)) return epitaph(view, me);
  return paragraphs(
    lines(title(view, me), sentences(power(view, me), goal(view, me))),
    offices(view, me, info),
    condition(view, me),
    me.pack.length > 0 ? wholePack(me, info) : knowledge(view, me, info),
  );
}

function epitaph(view: View, me: Self): string {
  const hope = {
    citizen: say('village-hope-citizen'),
    werewolf: say('village-hope-werewolf'),
    zombie: say('village-hope-zombie'),
    alone: at(view.villagers, me.seat).wonAlone
      ? say('village-you-have-won')
      : say('village-hope-lost'),
  }[me.side];
  return lines(
    say('village-dead-heading'),
    causeOfDeath(view, me),
    sentences(
      say('village-your-role-was', { role: roleNamed(me.role).name() }),
      hasLostNoble(view, me) ? goal(view, me) : hope,
    ),
    view.settings.omens === 'on' ? say('village-dead-guess-omens') : say('village-dead-guess'),
    wasDealt(view, 'medium') ? say('village-dead-talk-medium') : say('village-dead-talk'),
    say('village-dead-dm'),
  );
}

/** The dead can work this out from their own role: only the Hunter kills a Werewolf in the night. */
function causeOfDeath(view: View, { seat, side }: Self): string | false {
  const villager = at(view.villagers, seat);
  if (villager.death?.as !== 'found-dead') return describeDeath(view, villager);
  return side === 'werewolf'
    ? say('village-you-were-shot', { turn: villager.death.turn })
    : say('village-you-were-killed', { turn: villager.death.turn });
}

function prisonRules(view: View, me: Self): string {
  const { settings, election } = view;
  const reach = election ? say('village-prison-in-election') : say('village-prison');
  if (canEscape(view, me)) return reach;
  if (settings.pardons === 'on' && !me.mayor) return sentences(reach, say('village-prison-pardon'));
  return sentences(
    reach,
    wasDealt(view, 'escape-artist') ? say('village-prison-escape') : say('village-prison-for-good'),
  );
}

function condition(view: View, me: Self): string {
  const { settings } = view;
  const { place, injured, awayFor } = at(view.villagers, me.seat);
  return lines(
    place === 'prison' && prisonRules(view, me),
    injured &&
      (settings.injuries === 'heal' ? say('village-injured-heals') : say('village-injured-lasts')),
    awayFor > 0 && say('village-you-are-away', { count: awayFor }),
  );
}

/** A pack is shown with its attacks instead. */
function knowledge({ villagers }: View, me: Self, info: TableInfo): string {
  if (me.pack.length > 0) return '';
  // Whatever was known of a player stops being true, or secret, once they rise.
  const stillHidden = (seat: Seat): boolean => {
    const villager = at(villagers, seat);
    return isLiving(villager) && !villager.drone;
  };
  const row = (label: string, seats: readonly Seat[]): string | false =>
    seats.length > 0 && say('bold-labelled', { label, value: named(seats, info) });
  const known = (side: Side): Seat[] =>
    me.known.flatMap((entry) => (entry.side === side ? entry.seat : []));
  const { notedAs } = roleNamed(me.role);
  return lines(
    ...(me.role === 'drone'
      ? [row(say('village-your-noble'), known('zombie'))]
      : SIDE_TITLES.map(([side, label]) => row(label(), known(side).filter(stillHidden)))),
    notedAs !== undefined && row(notedAs(), me.noted.filter(stillHidden)),
  );
}

function nextStep(view: View, me: Self, info: TableInfo): string {
  return sentences(taskOf(view, me), deadline(view, me, info));
}

function deadline(
  { dawnAt }: View,
  { card: handedIn }: Self,
  { paused }: TableInfo,
): string | false {
  if (paused) return say('village-card-paused');
  if (dawnAt === null) return handedIn !== null && say('village-change-until-dawn');
  const times = { time: timestamp(dawnAt, 't'), fromNow: timestamp(dawnAt, 'R') };
  return handedIn === null ? say('village-dawn-is-at', times) : say('village-change-until', times);
}

function taskOf(view: View, me: Self): string {
  const { turn } = view;
  if (me.card?.escape) return say('village-task-escape-planned', { turn });
  if (me.card !== null)
    return isBlank(me.card)
      ? say('village-task-sitting-out', { turn })
      : say('village-task-done', { turn });
  if (canEscape(view, me)) return say('village-task-escape', { turn });
  return picksOf(view, me).some((pick) => targets(view, me, pick).length > 0)
    ? say('village-task-pick', { turn })
    : say('village-task-nobody', { turn });
}

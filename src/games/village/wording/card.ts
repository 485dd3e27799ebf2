import type { Fact } from '../../../engine/contract/facts.ts';
import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at, type Seat } from '../../../engine/seats.ts';
import { phoneLines, thoseThatFit } from '../../../engine/text/phone.ts';
import { counted, lines, named, paragraphs, timestamp } from '../../../engine/text/text.ts';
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

const SIDE_TITLES: readonly [Side, string][] = [
  ['werewolf', 'Werewolves you know of'],
  ['zombie', 'Zombies you know of'],
  ['citizen', 'Citizens you know of'],
];

const NO_SEAT = 'You have no seat in this village. The board says when one is open.';

/** A full card leaves out what its player has read before. `More` has all of it. */
export function card(view: View, info: TableInfo, latestNotes: readonly Fact[] = []): string {
  const { me } = view;
  if (me === null) return NO_SEAT;
  const asSeen = at(view.villagers, me.seat);
  if (asSeen.place === 'retired') return 'This seat has been taken out of the game.';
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
  const role = [shown.power, shown.goal, shown.lostCause].filter(Boolean).join(' ');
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
  if (me === null) return NO_SEAT;
  const asSeen = at(view.villagers, me.seat);
  if (!isLiving(asSeen)) return epitaph(view, me);
  return paragraphs(
    lines(title(view, me), `${power(view, me)} ${goal(view, me)}`),
    offices(view, me, info),
    condition(view, me),
    me.pack.length > 0 ? wholePack(me, info) : knowledge(view, me, info),
  );
}

function epitaph(view: View, me: Self): string {
  const hope = {
    citizen: 'You still win if the citizens do.',
    werewolf: 'You still win if the Werewolves do.',
    zombie: 'You still win if the zombies do.',
    alone: at(view.villagers, me.seat).wonAlone ? '**You have won!**' : 'You can no longer win.',
  }[me.side];
  return lines(
    '### 🪦 You are dead',
    causeOfDeath(view, me),
    `Your role was ${roleNamed(me.role).name()}. ${hasLostNoble(view, me) ? goal(view, me) : hope}`,
    view.settings.omens === 'on'
      ? 'Guess a Werewolf each turn. If most ghosts agree on a name, the living hear it as an omen.'
      : 'Guess a Werewolf each turn. At the end, we see who guessed best.',
    wasDealt(view, 'medium')
      ? 'You can talk to the other dead, and any living Medium, under **Messages**. Please give no hints anywhere else.'
      : 'You can talk to the other dead under **Messages**, but please give the living no hints.',
    '-# I send you the next dawn by DM if you guess.',
  );
}

/** The dead can work this out from their own role: only the Hunter kills a Werewolf in the night. */
function causeOfDeath(view: View, { seat, side }: Self): string | false {
  const villager = at(view.villagers, seat);
  if (villager.death?.as !== 'found-dead') return describeDeath(view, villager);
  return side === 'werewolf'
    ? `You attacked the Hunter alone on turn ${villager.death.turn}, and were shot.`
    : `Werewolves killed you on turn ${villager.death.turn}.`;
}

function prisonRules(view: View, me: Self): string {
  const { settings, election } = view;
  const reach = election
    ? '🔒 You are **in prison**. You can only pick other prisoners, except with **Elect**.'
    : '🔒 You are **in prison**, so you can only pick other prisoners.';
  if (canEscape(view, me)) return reach;
  if (settings.pardons === 'on' && !me.mayor) return `${reach} The Mayor can pardon you.`;
  return wasDealt(view, 'escape-artist')
    ? `${reach} You get out only if the Escape Artist is locked up too, and opens the door.`
    : `${reach} Nobody in this village can open the door.`;
}

function condition(view: View, me: Self): string {
  const { settings } = view;
  const { place, injured, awayFor } = at(view.villagers, me.seat);
  return lines(
    place === 'prison' && prisonRules(view, me),
    injured &&
      (settings.injuries === 'heal'
        ? '🩹 A Werewolf **injured** you. It heals by dawn, and you play as usual.'
        : '🩹 A Werewolf **injured** you. Another injury will kill you.'),
    awayFor > 0 &&
      `🧳 You are away for ${counted(awayFor, 'turn')}. If you are back, use \`/away turns:0\`.`,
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
    seats.length > 0 && `**${label}:** ${named(seats, info)}`;
  const known = (side: Side): Seat[] =>
    me.known.flatMap((entry) => (entry.side === side ? entry.seat : []));
  const { notedAs } = roleNamed(me.role);
  return lines(
    ...(me.role === 'drone'
      ? [row('Your Noble', known('zombie'))]
      : SIDE_TITLES.map(([side, label]) => row(label, known(side).filter(stillHidden)))),
    notedAs !== undefined && row(notedAs, me.noted.filter(stillHidden)),
  );
}

function nextStep(view: View, me: Self, info: TableInfo): string {
  return [taskOf(view, me), deadline(view, me, info)].filter(Boolean).join(' ');
}

function deadline(
  { dawnAt }: View,
  { card: handedIn }: Self,
  { paused }: TableInfo,
): string | false {
  if (paused) return 'The game is paused, but I still save your picks.';
  if (dawnAt === null) return handedIn !== null && 'You can change your mind until dawn.';
  const time = `${timestamp(dawnAt, 't')}, ${timestamp(dawnAt, 'R')}`;
  return handedIn === null ? `Dawn is at ${time}.` : `You can change your mind until ${time}.`;
}

function taskOf(view: View, me: Self): string {
  const { turn } = view;
  if (me.card?.escape) return `**Your escape on turn ${turn} is planned.**`;
  if (me.card !== null)
    return isBlank(me.card)
      ? `**You are sitting turn ${turn} out.**`
      : `**You have played turn ${turn}.**`;
  if (canEscape(view, me))
    return `**It is turn ${turn}.** Press **Escape** to free every prisoner at dawn.`;
  return picksOf(view, me).some((pick) => targets(view, me, pick).length > 0)
    ? `**Make your picks for turn ${turn}.**`
    : `**You have nobody to pick on turn ${turn}.** Press **Sit this turn out**, so that I know you are here.`;
}

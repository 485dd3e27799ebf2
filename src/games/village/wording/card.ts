import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at, type Seat } from '../../../engine/seats.ts';
import { counted, lines, listed, paragraphs } from '../../../engine/text/text.ts';
import { canEscape, choices, LABELS, qualifies, suspectedBy, targets } from '../choices.ts';
import { type Role, type Side, sideOfRole } from '../roles/roles.ts';
import { isBlank, isLiving, PICKS, type PickVerb } from '../state.ts';
import type { Self, View, Villager } from '../view.ts';
import { brief, mayorBrief, sheriffBrief } from './briefs.ts';
import { nextDawn } from './clock.ts';
import { describePack } from './pack.ts';
import { ROLE_NAMES } from './terms.ts';

/** Characters of names in one list of what a player knows. The notes below the card have the rest. */
const NAMES_BUDGET = 150;

const TITLES: Record<Role, string> = {
  citizen: '🏠 You are a Citizen',
  werewolf: '🐺 You are a Werewolf',
  doctor: '💊 You are the Doctor',
  psychic: '🔮 You are the Psychic',
  noble: '🧟 You are the Zombie Noble',
  priest: '🕯️ You are the Priest',
  hunter: '🏹 You are the Hunter',
  'escape-artist': '🗝️ You are the Escape Artist',
  drone: '🧟 You are a Drone',
};

const PROMPTS: Record<PickVerb, string> = {
  suspect: 'who seems to be up to something?',
  attack: 'who is your prey?',
  'first-dose': 'who needs protecting?',
  'second-dose': 'and who else?',
  read: 'whose side do you want to know?',
  infect: 'who should join the zombies?',
  bless: 'who might be infected?',
  execute: 'should a suspect die?',
  imprison: 'or go to prison instead?',
  arrest: 'who belongs in prison?',
  deputy: 'who takes over if you die?',
  elect: 'who should be the new Mayor?',
  guess: 'who is a Werewolf?',
};

const SIDE_TITLES: readonly [Side, string][] = [
  ['werewolf', 'Werewolves'],
  ['zombie', 'Zombies'],
  ['citizen', 'Citizens'],
];

export function card(view: View, info: TableInfo): string {
  const { me } = view;
  if (me === null) return 'You have no seat in this village. The board shows any that are open.';
  const asSeen = at(view.villagers, me.seat);
  if (asSeen.place === 'retired') return 'This seat has been retired, and is out of play.';
  return paragraphs(
    isLiving(asSeen) ? introduction(view, me, info) : epitaph(me, asSeen),
    circumstances(view, asSeen),
    me.pack.length > 0 ? describePack(me, info) : knowledge(view, me, info),
    picks(view, me, info),
    nextStep(view, me, info),
  );
}

function introduction(view: View, me: Self, info: TableInfo): string {
  return lines(
    `### ${TITLES[me.role]}`,
    describeDeath(at(view.villagers, me.seat)),
    brief(view, me),
    me.mayor && mayorBrief(view, me),
    me.sheriff && sheriffBrief(view, me, info),
  );
}

/** The line ahead of a card by DM, which follows what the last report said. */
export function cardAlert(view: View, seat: Seat, info: TableInfo): string {
  const { turn, villagers } = view;
  const villager = at(villagers, seat);
  const hasJustDied = villager.death?.turn === turn - 1;
  if (!isLiving(villager)) {
    return `${hasJustDied ? `${describeDeath(villager)} ` : ''}You can guess a Werewolf on your card below.`;
  }
  const suspected = suspectedBy(view, seat);
  return [
    hasJustDied && 'You have risen as a Drone.',
    suspected > 0 && `You are suspected by ${suspected}.`,
    info.paused
      ? 'The game is paused, but your card below still works.'
      : `Turn ${turn} has begun: fill in your card below.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** As the report put it, which never says who the killer was. */
function describeDeath({ death }: Villager): string | false {
  if (death === null) return false;
  const how = death.as === 'executed' ? 'executed' : 'found dead';
  return `You were ${how} at the dawn of turn ${death.turn}.`;
}

function epitaph({ role }: Self, asSeen: Villager): string {
  const side = { citizen: 'citizens', werewolf: 'Werewolves', zombie: 'zombies' }[sideOfRole(role)];
  return lines(
    '### 🪦 You are dead',
    describeDeath(asSeen),
    `Your role was ${ROLE_NAMES[role]}, and you still win if the ${side} do. Guess a Werewolf each turn: it changes nothing, but the recap ranks the sharpest ghosts.`,
    'Please do not discuss the game with the living.',
    '-# The next dawn comes by DM only if you guess. The result comes either way.',
  );
}

function circumstances(
  { settings, election }: View,
  { place, injured, awayFor }: Villager,
): string {
  const prognosis =
    settings.injuries === 'heal' ? 'It heals by dawn.' : 'Another injury will kill you.';
  const exception = election ? ', except that **Elect** is for a free player' : '';
  return lines(
    place === 'prison' &&
      `🔒 You are **in prison**, and can aim picks only at fellow prisoners${exception}.`,
    injured && `🩹 You are **injured**. ${prognosis}`,
    awayFor > 0 &&
      `🧳 You are away for ${counted(awayFor, 'turn')}. \`/away turns:0\` says you are back.`,
  );
}

function knowledge({ villagers }: View, me: Self, info: TableInfo): string {
  const inPlay = (seat: Seat): boolean => isLiving(at(villagers, seat));
  // Whatever was known of a player stops being true, or secret, once they rise.
  const stillHidden = (seat: Seat): boolean => inPlay(seat) && !at(villagers, seat).drone;
  const row = (title: string, seats: readonly Seat[]): string | false =>
    seats.length > 0 && `**${title}:** ${latest(seats, info)}`;
  const bitten = row('You have tried to infect', me.bitten.filter(stillHidden));
  if (me.role === 'drone') {
    return lines(
      row(
        'Your Noble',
        me.known.map(({ seat }) => seat),
      ),
      bitten,
    );
  }
  const known = SIDE_TITLES.map(([side, title]) => {
    const seats = me.known.filter((entry) => entry.side === side).map(({ seat }) => seat);
    return row(`${title} you know of`, seats.filter(stillHidden));
  });
  return lines(...known, bitten);
}

function latest(seats: readonly Seat[], info: TableInfo): string {
  const names: string[] = [];
  for (const seat of seats.toReversed()) {
    const name = info.name(seat);
    if (names.join(', ').length + name.length > NAMES_BUDGET) break;
    names.push(name);
  }
  const rest = seats.length - names.length;
  return listed(rest > 0 ? [...names, `${rest} more`] : names);
}

function picks(view: View, me: Self, info: TableInfo): string {
  const mine = PICKS.filter((verb) => qualifies(view, me, verb));
  const hiddenPriest = mine.includes('bless') && mine.includes('suspect');
  return lines(
    `**Your picks for turn ${view.turn}**`,
    ...mine.map((verb) => `- ${LABELS[verb]}: ${onRecord(view, me, verb, info)}`),
    canEscape(view, me) &&
      (me.card?.escape
        ? '- Escape: **yes**, the door opens at dawn'
        : '- Escape: *press the button to free every prisoner*'),
    hiddenPriest &&
      "⚠️ Your first blessing reveals you for good, and voids that turn's **Suspect**.",
  );
}

function onRecord(view: View, me: Self, verb: PickVerb, info: TableInfo): string {
  const pick = me.card?.picks[verb];
  if (verb === 'deputy' && pick === null && me.deputy !== null) {
    return `**Nobody** new, so ${info.name(me.deputy)} stays`;
  }
  if (pick !== undefined) return `**${pick === null ? 'Nobody' : info.name(pick)}**`;
  return targets(view, me, verb).length > 0 ? `*${PROMPTS[verb]}*` : '*no one to pick this turn*';
}

function howToHandIn(view: View, me: Self): string {
  const either = 'Either one hands in your card.';
  if (choices(view).some(({ kind }) => kind === 'players')) {
    return `Pick below, or press **Sit this turn out**. ${either}`;
  }
  return canEscape(view, me)
    ? `Press **Escape** or **Sit this turn out**. ${either}`
    : 'Press **Sit this turn out** to hand in your card.';
}

function nextStep(view: View, me: Self, info: TableInfo): string {
  const handedIn = me.card;
  const dawn = info.paused ? 'The game is paused, but picks still save.' : nextDawn(view.dawnAt);
  if (handedIn === null) return lines(howToHandIn(view, me), dawn);
  const status = isBlank(handedIn) ? 'You are sitting this turn out.' : 'Your card is handed in.';
  return lines(`✅ ${status} You can change it until dawn.`, dawn);
}

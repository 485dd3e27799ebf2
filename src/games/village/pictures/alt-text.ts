import { headlineText } from '../../../engine/contract/terms.ts';
import { at, type Seat, seatsWhere } from '../../../engine/seats.ts';
import { counted } from '../../../engine/text/text.ts';
import { sideOfRole } from '../cast/roles.ts';
import type { Side } from '../cast/traits.ts';
import { isLiving } from '../state.ts';
import { terms } from '../wording/terms.ts';
import { livingOf } from './dawn-lists.ts';
import { fateOf } from './fates.ts';
import type { Fates, Glance, Life, Sketch, Tile, Timeline } from './sketch.ts';
import { turnsOf } from './timeline.ts';

const MAX_ALT_LENGTH = 1024;

type Mention = (named: number) => string;

/** Uses names where they fit, and otherwise the seat numbers that `Players` explains. */
export function describe(sketch: Sketch, names: readonly string[]): string {
  const word = (mention: Mention): string => {
    if (sketch.kind === 'glance') return describeGlance(sketch, mention);
    if (sketch.kind === 'fates') return describeFates(sketch, mention);
    return describeTimeline(sketch, mention);
  };
  const withNames = word((seat) => at(names, seat));
  return withNames.length <= MAX_ALT_LENGTH
    ? withNames
    : word((one) => `#${seatOf(sketch, one) + 1}`);
}

/** A finished game's names are by holder, and a glance's by seat. */
function seatOf(sketch: Sketch, named: number): Seat {
  if (sketch.kind === 'glance') return named;
  return sketch.lives.find(({ holder }) => holder === named)?.seat ?? named;
}

function describeGlance({ turn, tiles }: Glance, mention: Mention): string {
  const list = (title: string, matches: (tile: Tile) => boolean): string =>
    sentence(title, seatsWhere(tiles, matches).map(mention));
  return [
    `The village after turn ${turn}. ${livingOf(tiles)}.`,
    list('Free', ({ place, drone }) => place === 'free' && !drone),
    list('Free Drones', ({ place, drone }) => place === 'free' && drone),
    list('In prison', ({ place }) => place === 'prison'),
    list('Out of the game', (tile) => !isLiving(tile)),
  ].join('');
}

function describeTimeline(timeline: Timeline, mention: Mention): string {
  const { headline, turns, lives, lastTurn, sheet, sheets } = timeline;
  const players = counted(lives.length, 'player');
  const opening =
    sheets === 1
      ? `${headlineText(terms(), headline)}. A timeline of ${players} over ${counted(turns, 'turn')}`
      : `${turnsOf(timeline)}, picture ${sheet} of ${sheets}. A timeline of ${players}`;
  const endedHere = ({ endedOn }: Life): boolean =>
    endedOn !== null && (endedOn <= lastTurn || lastTurn >= turns);
  const isDrone = ({ spells }: Life): boolean => spells.some(({ kind }) => kind === 'drone');
  const dealt = (side: Side): Life[] =>
    lives.filter(({ role, was = role }) => sideOfRole(was) === side);
  return [
    `${opening}, marking attacks, doses, infections and arrests. The recap tells the same story in words.`,
    roll('Werewolves', dealt('werewolf'), mention),
    roll('Zombie Noble', dealt('zombie'), mention),
    roll('Drones', lives.filter(isDrone), mention),
    outOfPlay(lives.filter(endedHere), mention),
  ].join('');
}

function describeFates({ headline, turns, lives }: Fates, mention: Mention): string {
  const onSide = (side: Side): Life[] => lives.filter(({ role }) => sideOfRole(role) === side);
  const prisoners = lives.filter((life) => fateOf(life)?.mark === 'arrested');
  const fallen = lives.filter(({ endedOn }) => endedOn !== null);
  return [
    `${headlineText(terms(), headline)}. A timeline in brief: how long each of ${counted(lives.length, 'player')} lasted in ${counted(turns, 'turn')}, by side.`,
    roll('Werewolves', onSide('werewolf'), mention),
    roll('Zombies', onSide('zombie'), mention),
    roll('In prison', prisoners, mention),
    outOfPlay(fallen, mention),
  ].join('');
}

function roll(title: string, lives: readonly Life[], mention: Mention): string {
  return sentence(
    title,
    lives.map(({ holder }) => mention(holder)),
  );
}

function outOfPlay(lives: readonly Life[], mention: Mention): string {
  return sentence(
    'Out of play',
    lives.map(({ holder, endedOn }) => `${mention(holder)} turn ${endedOn}`),
  );
}

function sentence(title: string, entries: readonly string[]): string {
  return entries.length > 0 ? ` ${title}: ${entries.join(', ')}.` : '';
}

import { at, type Seat, seatsWhere } from '../../../engine/seats.ts';
import { headlineText } from '../../../engine/terms.ts';
import { counted } from '../../../engine/text.ts';
import type { Role } from '../roles.ts';
import { isLiving } from '../state.ts';
import { terms } from '../wording/terms.ts';
import { headcount } from './glance.ts';
import type { Glance, Sketch, Tile, Timeline } from './sketch.ts';

const MAX_ALT_LENGTH = 1024;

type Mention = (named: number) => string;

/** Uses names where they fit, and otherwise the seat numbers that the board explains. */
export function describe(sketch: Sketch, names: readonly string[]): string {
  const word = (mention: Mention): string =>
    sketch.kind === 'glance' ? describeGlance(sketch, mention) : describeTimeline(sketch, mention);
  const withNames = word((seat) => at(names, seat));
  return withNames.length <= MAX_ALT_LENGTH
    ? withNames
    : word((one) => `#${seatOf(sketch, one) + 1}`);
}

/** A timeline's names are by holder, and a glance's by seat. */
function seatOf(sketch: Sketch, named: number): Seat {
  if (sketch.kind === 'glance') return named;
  return sketch.lives.find(({ holder }) => holder === named)?.seat ?? named;
}

function describeGlance({ turn, tiles }: Glance, mention: Mention): string {
  const who = (matches: (tile: Tile) => boolean): string[] =>
    seatsWhere(tiles, matches).map(mention);
  const suspects = seatsWhere(tiles, ({ suspectedBy }) => suspectedBy > 0);
  return [
    `The village at the dawn of turn ${turn}: ${headcount(tiles).replaceAll(' ·', ',')}.`,
    sentence(
      'In prison',
      who(({ place }) => place === 'prison'),
    ),
    sentence(
      'Injured',
      who(({ injured }) => injured),
    ),
    sentence(
      'Drones',
      who((tile) => tile.drone && isLiving(tile)),
    ),
    sentence(
      'Dead',
      who(({ place }) => place === 'dead'),
    ),
    sentence(
      'Retired',
      who(({ place }) => place === 'retired'),
    ),
    sentence(
      'Suspected',
      suspects.map((seat) => `${mention(seat)} by ${at(tiles, seat).suspectedBy}`),
    ),
  ].join('');
}

function describeTimeline({ headline, turns, lives }: Timeline, mention: Mention): string {
  const fallen = lives.filter(({ endedOn }) => endedOn !== null);
  const withRole = (role: Role): string[] =>
    lives.filter((life) => life.role === role).map(({ holder }) => mention(holder));
  return [
    `${headlineText(terms, headline)}. A timeline of ${counted(lives.length, 'player')} over ${counted(turns, 'turn')}, marking attacks, doses, infections and arrests. The recap tells the same story in words.`,
    sentence('Werewolves', withRole('werewolf')),
    sentence('Zombie Noble', withRole('noble')),
    sentence('Drones', withRole('drone')),
    sentence(
      'Out of play',
      fallen.map(({ holder, endedOn }) => `${mention(holder)} turn ${endedOn}`),
    ),
  ].join('');
}

function sentence(title: string, entries: readonly string[]): string {
  return entries.length > 0 ? ` ${title}: ${entries.join(', ')}.` : '';
}

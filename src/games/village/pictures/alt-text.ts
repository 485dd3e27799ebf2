import { headlineText } from '../../../engine/contract/terms.ts';
import { at, type Seat, seatsWhere } from '../../../engine/seats.ts';
import { commaSeparated, sentences } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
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
  return sentences(
    say('village-alt-glance', { turn, living: livingOf(tiles) }),
    list(say('village-alt-free'), ({ place, drone }) => place === 'free' && !drone),
    list(say('village-alt-free-drones'), ({ place, drone }) => place === 'free' && drone),
    list(say('village-alt-in-prison'), ({ place }) => place === 'prison'),
    list(say('village-alt-out-of-game'), (tile) => !isLiving(tile)),
  );
}

function describeTimeline(timeline: Timeline, mention: Mention): string {
  const { headline, turns, lives, lastTurn, sheet, sheets } = timeline;
  const players = say('players', { count: lives.length });
  const opening =
    sheets === 1
      ? say('village-alt-timeline', {
          headline: headlineText(terms(), headline),
          players,
          count: turns,
        })
      : say('village-alt-sheet', { turns: turnsOf(timeline), sheet, sheets, players });
  const endedHere = ({ endedOn }: Life): boolean =>
    endedOn !== null && (endedOn <= lastTurn || lastTurn >= turns);
  const isDrone = ({ spells }: Life): boolean => spells.some(({ kind }) => kind === 'drone');
  const dealt = (side: Side): Life[] =>
    lives.filter(({ role, was = role }) => sideOfRole(was) === side);
  return sentences(
    opening,
    say('village-alt-see-recap'),
    roll(say('village-side-werewolf'), dealt('werewolf'), mention),
    roll(say('village-noble-name'), dealt('zombie'), mention),
    roll(say('village-drone-plural'), lives.filter(isDrone), mention),
    outOfPlay(lives.filter(endedHere), mention),
  );
}

function describeFates({ headline, turns, lives }: Fates, mention: Mention): string {
  const onSide = (side: Side): Life[] => lives.filter(({ role }) => sideOfRole(role) === side);
  const prisoners = lives.filter((life) => fateOf(life)?.mark === 'arrested');
  const fallen = lives.filter(({ endedOn }) => endedOn !== null);
  return sentences(
    say('village-alt-fates', {
      headline: headlineText(terms(), headline),
      players: say('players', { count: lives.length }),
      count: turns,
    }),
    roll(say('village-side-werewolf'), onSide('werewolf'), mention),
    roll(say('village-side-zombie'), onSide('zombie'), mention),
    roll(say('village-alt-in-prison'), prisoners, mention),
    outOfPlay(fallen, mention),
  );
}

function roll(title: string, lives: readonly Life[], mention: Mention): string {
  return sentence(
    title,
    lives.map(({ holder }) => mention(holder)),
  );
}

function outOfPlay(lives: readonly Life[], mention: Mention): string {
  return sentence(
    say('village-alt-out-of-play'),
    lives.map(({ holder, endedOn }) =>
      say('village-alt-fell-on', { name: mention(holder), turn: endedOn ?? '' }),
    ),
  );
}

function sentence(title: string, entries: readonly string[]): string {
  return entries.length > 0
    ? say('village-alt-list', { title, entries: commaSeparated(entries) })
    : '';
}

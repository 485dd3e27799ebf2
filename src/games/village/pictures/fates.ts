import type { Lettering } from '../../../engine/contract/illustrator.ts';
import { headlineText, nameOf } from '../../../engine/contract/terms.ts';
import { say } from '../../../engine/words/say.ts';
import { sideOfRole } from '../cast/roles.ts';
import type { Side } from '../cast/traits.ts';
import { terms } from '../wording/terms.ts';
import { icon } from './icons.ts';
import { iconEntry, legend, legendHeight } from './legend.ts';
import { nameplate, seatNumber } from './nameplate.ts';
import { SIDE_COLOURS } from './sides.ts';
import type { Fates, Life, Mark } from './sketch.ts';
import {
  BANNER_HEIGHT,
  box,
  COLOURS,
  MARGIN,
  MOST_HEIGHT,
  picture,
  placed,
  SMALLEST_TEXT,
  text,
  WIDTH,
} from './svg.ts';
import { markEntry } from './timeline-legend.ts';

const SIDES_IN_ORDER: readonly Side[] = ['werewolf', 'zombie', 'alone', 'citizen'];
const ENDS: readonly Mark[] = ['killed', 'shot', 'executed', 'retired'];

const GAP = 4;
const CELL_WIDTH = (WIDTH - 2 * MARGIN - GAP) / 2;
const HEADING_HEIGHT = 15;
const TALLEST_ROW = 20;
const NAME_LEFT = 19;

/** What took somebody out of play, or put them in the prison where the game left them. */
interface Fate {
  readonly mark: Mark;
  readonly turn: number;
}

/** Each side's players, those who lasted longest first, with a bar for how long that was. */
export function drawFates({ headline, turns, lives }: Fates, lettering: Lettering): string {
  const lasted = (life: Life): number => fateOf(life)?.turn ?? turns + 1;
  const ranked = lives.toSorted((one, other) => lasted(other) - lasted(one));
  const sides = SIDES_IN_ORDER.map((side) => ({
    side,
    members: ranked.filter(({ role }) => sideOfRole(role) === side),
  })).filter(({ members }) => members.length > 0);

  const shown = new Set(lives.flatMap((life) => fateOf(life)?.mark ?? []));
  const key = [...ENDS, 'arrested' as const].filter((mark) => shown.has(mark)).map(markEntry);
  if (lives.some((life) => !fateOf(life))) key.push(iconEntry('house', say('village-key-free')));

  const rows = sides.reduce((sum, { members }) => sum + Math.ceil(members.length / 2), 0);
  const room = MOST_HEIGHT - BANNER_HEIGHT - sides.length * HEADING_HEIGHT - legendHeight(key);
  const rowHeight = Math.min(TALLEST_ROW, Math.floor(room / rows));

  const drawn: string[] = [];
  let y = BANNER_HEIGHT;
  for (const { side, members } of sides) {
    const style = { 'font-weight': 'bold', fill: SIDE_COLOURS[side] };
    drawn.push(text(nameOf(terms().sides, side), MARGIN, y + 11, SMALLEST_TEXT, style));
    y += HEADING_HEIGHT;
    const down = Math.ceil(members.length / 2);
    for (const [index, life] of members.entries()) {
      const share = Math.min(1, lasted(life) / (turns + 1));
      const cell = drawCell(life, share, rowHeight - 1, SIDE_COLOURS[side], lettering);
      const x = MARGIN + Math.floor(index / down) * (CELL_WIDTH + GAP);
      drawn.push(placed(x, y + (index % down) * rowHeight, ...cell));
    }
    y += down * rowHeight;
  }
  const subtitle = say('village-picture-fates', { count: turns });
  const height = y + legendHeight(key);
  return picture(headlineText(terms(), headline), subtitle, height, [...drawn, legend(key, y)]);
}

export function fateOf({ marks, spells, endedOn }: Life): Fate | undefined {
  if (endedOn !== null) return marks.findLast(({ mark }) => ENDS.includes(mark));
  const prison = spells.find(({ kind, until }) => kind === 'prison' && until === null);
  return prison && { mark: 'arrested', turn: prison.from };
}

function drawCell(
  life: Life,
  share: number,
  height: number,
  colour: string,
  lettering: Lettering,
): string[] {
  const fate = fateOf(life);
  const turn = fate ? String(fate.turn) : '';
  const y = height / 2 + 4;
  const turnEnd = CELL_WIDTH - 16;
  const room = turnEnd - lettering.width(turn) * SMALLEST_TEXT - NAME_LEFT - 3;
  return [
    box(0, 0, CELL_WIDTH, height, { rx: 2, fill: COLOURS.stripe }),
    box(0, 0, CELL_WIDTH * share, height, { rx: 2, fill: colour, 'fill-opacity': 0.22 }),
    seatNumber(life.seat, NAME_LEFT - 4, y),
    nameplate(lettering, life.holder, {
      x: NAME_LEFT,
      y,
      size: SMALLEST_TEXT,
      room,
      fill: COLOURS.ink,
    }),
    text(turn, turnEnd, y, SMALLEST_TEXT, { 'text-anchor': 'end', fill: COLOURS.gold }),
    icon(fate?.mark ?? 'house', CELL_WIDTH - 8, height / 2, 11),
  ];
}

import type { Lettering } from '../../../engine/contract/illustrator.ts';
import type { Seat } from '../../../engine/seats.ts';
import { COLOURS, element, SMALLEST_TEXT, text } from './svg.ts';

/** In ems: enough for Thai tone marks above the baseline, and for Arabic tails below it. */
const ABOVE = 1.2;
const BELOW = 0.5;
const BESIDE = 0.2;

/** A name in a window of its own, which holds back accents stacked far from the line. */
export function nameplate(
  lettering: Lettering,
  seat: Seat,
  { x, y, size, room, fill }: { x: number; y: number; size: number; room: number; fill: string },
): string {
  return element(
    'svg',
    {
      x: x - BESIDE * size,
      y: y - ABOVE * size,
      width: room + 2 * BESIDE * size,
      height: (ABOVE + BELOW) * size,
    },
    element(
      'g',
      { fill, transform: `scale(${size}) translate(${BESIDE} ${ABOVE})` },
      lettering.name(seat, room / size),
    ),
  );
}

/** It ends at `right`. `Players` has it too, which helps with a name that is cut or respelled. */
export function seatNumber(seat: Seat, right: number, y: number): string {
  return text(String(seat + 1), right, y, SMALLEST_TEXT, {
    'text-anchor': 'end',
    fill: COLOURS.faint,
  });
}

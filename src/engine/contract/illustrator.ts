import type { Seat } from '../seats.ts';
import type { Account } from './account.ts';

/** Discord takes ten attachments in a message. */
export const MOST_APPENDED = 10;

/** What a picture needs from the fonts, which only the painter loads. Lengths are in ems. */
export interface Lettering {
  /** The width of the game's own words, in DejaVu Sans. */
  width(words: string): number;
  /** A player's name as SVG shapes with no fill set, from the origin along the baseline. */
  name(seat: Seat, room: number): string;
}

/** A sketch is the plain JSON that a picture is drawn from, later and off the main thread. */
export interface Illustrator<Sketch> {
  /** An SVG document. Its own words are `text` elements, set in DejaVu Sans where that has the letters. */
  draw(sketch: Sketch, lettering: Lettering): string;
  /** Alt text of at most 1,024 characters. `names` are by seat and unescaped. */
  describe(sketch: Sketch, names: readonly string[]): string;
  /** The picture of a game that has ended. It is drawn with the names of the account's holders. */
  finale(account: Account): Sketch;
  /** The timeline that the finale had no room for, if any, in at most `MOST_APPENDED` pictures. */
  appendix(account: Account): Sketch[];
}

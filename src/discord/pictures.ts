import { SECOND } from '../engine/time.ts';
import type { Painter, Painting, PictureRequest } from '../pictures/painter.ts';
import { withMarkInWords } from '../referee/names.ts';
import type { Picture } from '../referee/screens/screen.ts';
import { holderNames } from '../referee/table.ts';
import type { TableReader } from '../referee/table-reader.ts';
import type { Logger } from '../support/log.ts';
import { describeError } from '../support/log.ts';

/** It includes the time in the painter's queue, which has no bound when paintings hang. */
export const LONGEST_WAIT_FOR_PICTURE = 10 * SECOND;

class PictureTooLate extends Error {}

/** Gets a screen's picture drawn. A picture that fails or takes too long is left out. */
export class Pictures {
  readonly #tables: TableReader;
  readonly #log: Logger;
  readonly #painter: Painter;

  constructor(tables: TableReader, painter: Painter, log: Logger) {
    this.#tables = tables;
    this.#log = log;
    this.#painter = painter;
  }

  async draw(picture: Picture): Promise<Painting | undefined> {
    try {
      const request = this.#request(picture);
      return request && (await this.#paintInTime(request));
    } catch (error) {
      const fields = { gameId: picture.gameId, error: describeError(error) };
      this.#log.warn(fields, 'Could not draw a picture');
      return undefined;
    }
  }

  /** The only limit on a picture's time. The painter gives the picture up when it is told. */
  #paintInTime(request: PictureRequest): Promise<Painting> {
    const giveUp = new AbortController();
    return new Promise((resolve, reject) => {
      const painting = this.#painter.paint(request, giveUp.signal);
      const timer = setTimeout(() => {
        reject(new PictureTooLate());
        giveUp.abort();
      }, LONGEST_WAIT_FOR_PICTURE);
      painting.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  #request({ gameId, sketch }: Picture): PictureRequest | undefined {
    const table = this.#tables.get(gameId);
    if (!table) return undefined;
    const about = { kind: table.game.id, names: holderNames(table).map(withMarkInWords) };
    if (sketch !== undefined) return { ...about, sketch };
    return { ...about, account: this.#tables.account(table) };
  }
}

import { LRUCache } from 'lru-cache';
import { HOUR, SECOND } from '../../engine/time/time.ts';
import type { Painter, Painting, PictureRequest } from '../../pictures/painter.ts';
import type { TableReader } from '../../referee/service/table-reader.ts';
import { withMarkInWords } from '../../referee/table/names.ts';
import type { Picture } from '../../referee/table/screen/screen.ts';
import { holderNames } from '../../referee/table/table.ts';
import { describeError, type Logger } from '../../support/log.ts';

/** It includes the time in the painter's queue, which has no bound when paintings hang. */
export const LONGEST_WAIT_FOR_PICTURE = 10 * SECOND;

/** Pictures of finished games, of about 150 kB each, or 2 MB for an appendix. Most are read soon. */
const KEPT = { max: 20, ttl: HOUR };
const MOST_WAITING = 50;

class PictureTooLate extends Error {}

/** Gets a screen's picture drawn. A picture that fails or takes too long is left out. */
export class Pictures {
  readonly #tables: TableReader;
  readonly #log: Logger;
  readonly #painter: Painter;
  readonly #finished = new LRUCache<string, Promise<Painting | undefined>>(KEPT);
  #lastInLine: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(tables: TableReader, painter: Painter, log: Logger) {
    this.#tables = tables;
    this.#log = log;
    this.#painter = painter;
  }

  draw(picture: Picture): Promise<Painting | undefined> {
    return this.#onceIfFinished(picture, () => this.#paint(picture));
  }

  /** For one reader. These reach the painter one at a time, so a dawn never waits behind a crowd. */
  drawWhenFree(picture: Picture): Promise<Painting | undefined> {
    return this.#onceIfFinished(picture, async () => {
      if (this.#waiting >= MOST_WAITING) return undefined;
      this.#waiting++;
      const painting = this.#lastInLine.then(() => this.#paint(picture));
      this.#lastInLine = painting.then(() => this.#waiting--);
      return painting;
    });
  }

  async #onceIfFinished(
    { gameId, sketch, appendix }: Picture,
    paint: () => Promise<Painting | undefined>,
  ): Promise<Painting | undefined> {
    const table = sketch === undefined ? this.#tables.get(gameId) : undefined;
    if (!table) return paint();
    // Only erasing changes a finished game, and of its picture only a name.
    const key = JSON.stringify([gameId, appendix, holderNames(table)]);
    const painting = this.#finished.get(key) ?? paint();
    this.#finished.set(key, painting);
    const image = await painting;
    if (!image) this.#finished.delete(key);
    return image;
  }

  async #paint(picture: Picture): Promise<Painting | undefined> {
    try {
      const request = await this.#request(picture);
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

  async #request({ gameId, sketch, appendix }: Picture): Promise<PictureRequest | undefined> {
    const table = this.#tables.get(gameId);
    if (!table) return undefined;
    const names = holderNames(table).map(withMarkInWords);
    const about = { kind: table.game.id, language: table.language, names };
    if (sketch !== undefined) return { ...about, sketch };
    return { ...about, account: await this.#tables.account(table), appendix };
  }
}

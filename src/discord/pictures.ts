import { SECOND } from '../engine/time.ts';
import type { Painter, Painting, PictureRequest } from '../pictures/painter.ts';
import { accountOf } from '../referee/account.ts';
import { withMarkInWords } from '../referee/names.ts';
import type { Referee } from '../referee/referee.ts';
import type { Picture } from '../referee/screens/screen.ts';
import { holderNames } from '../referee/table.ts';
import { describeError } from '../support/log.ts';

/** It includes the time in the painter's queue, which has no bound when paintings hang. */
export const LONGEST_WAIT_FOR_PICTURE = 10 * SECOND;

class PictureTooLate extends Error {}

/** Gets a screen's picture drawn. A picture that fails or takes too long is left out. */
export class Pictures {
  readonly #referee: Referee;
  readonly #painter: Painter;

  constructor(referee: Referee, painter: Painter) {
    this.#referee = referee;
    this.#painter = painter;
  }

  async draw(picture: Picture): Promise<Painting | undefined> {
    try {
      const request = this.#request(picture);
      return request && (await this.#paintInTime(request));
    } catch (error) {
      const fields = { gameId: picture.gameId, error: describeError(error) };
      this.#referee.log.warn(fields, 'Could not draw a picture');
      return undefined;
    }
  }

  #paintInTime(request: PictureRequest): Promise<Painting> {
    return new Promise((resolve, reject) => {
      const painting = this.#painter.paint(request);
      const timer = setTimeout(() => reject(new PictureTooLate()), LONGEST_WAIT_FOR_PICTURE);
      painting.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  #request({ gameId, sketch }: Picture): PictureRequest | undefined {
    const table = this.#referee.peek(gameId);
    if (!table) return undefined;
    const about = { kind: table.game.id, names: holderNames(table).map(withMarkInWords) };
    if (sketch !== undefined) return { ...about, sketch };
    return { ...about, account: accountOf(this.#referee.store.records, table) };
  }
}

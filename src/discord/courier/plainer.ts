import { escapeMarkdown } from '../../engine/text.ts';
import type { Screen } from '../../referee/screen.ts';
import { type Message, render } from '../render.ts';
import { means } from './errors.ts';

export interface Names {
  readonly players: readonly string[];
  readonly host: string;
}

const WITHHELD =
  "Discord's filters refused my message here. `/status` shows where the game stands, and " +
  '`/history` has its story afterwards.';

/**
 * Sends a screen, and if a filter refuses it, plainer versions: first with seat numbers for names,
 * then without its text. One unlucky nickname must not stop a game.
 */
export async function sendSomehow<T>(
  screen: Screen,
  send: (message: Message) => Promise<T>,
  onRefused: () => Names | null,
): Promise<T> {
  try {
    return await send(render(screen));
  } catch (error) {
    if (!means(error, 'content-refused')) throw error;
  }
  const nameless = withoutNames(screen, onRefused());
  try {
    return await send(render(nameless));
  } catch (error) {
    if (!means(error, 'content-refused')) throw error;
  }
  return send(render({ ...nameless, text: WITHHELD }));
}

function withoutNames(screen: Screen, names: Names | null): Screen {
  if (names === null) return screen;
  const seatNames = names.players.map((_, seat) => `Seat ${seat + 1}`);
  const standIns = new Map([
    [escapeMarkdown(names.host), 'the host'],
    ...names.players.map((name, seat) => [escapeMarkdown(name), `Seat ${seat + 1}`] as const),
  ]);
  const longestFirst = [...standIns.keys()]
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const wholeName = new RegExp(
    `(?<![\\p{L}\\p{N}])(?:${longestFirst.join('|')})(?![\\p{L}\\p{N}])`,
    'gu',
  );
  return {
    ...screen,
    text: screen.text.replace(wholeName, (name) => standIns.get(name) ?? name),
    offer: screen.offer && { ...screen.offer, names: seatNames },
  };
}

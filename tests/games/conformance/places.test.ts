import { describe, expect, test } from 'vitest';
import { Room } from '../../support/room.ts';
import { numbered } from '../../support/tables.ts';
import { RandomEvening } from './random-evening.ts';
import { gamesToPlay, isFullGame } from './setups.ts';

const FEWEST_ACTS = 600;

/** In pixels: the room for a row on a phone that is 390 wide, and on a desktop. */
const WIDTHS = [294, 600];
const GAP = 8;

const nameOf = ({ label, placeholder }) => label ?? placeholder;
/** Near enough to the practice table's. A menu takes a whole line. */
const widthOf = ({ label }, room) => (label ? Math.max(60, 28 + 7.5 * label.length) : room);

/** The enabled controls of a message, each with its line counted from the bottom, and its span. */
function placesOn({ body }, room) {
  const rows = body.components[0].components.filter(({ components }) => components);
  const lines = rows.flatMap(({ components }) => {
    const wrapped = [[]];
    for (const control of components) {
      const width = widthOf(control, room);
      const after = (wrapped.at(-1).at(-1)?.to ?? -GAP) + GAP;
      const from = after + width > room ? 0 : after;
      if (from !== after) wrapped.push([]);
      wrapped.at(-1).push({ control, from, to: from + width });
    }
    return wrapped;
  });
  return lines
    .toReversed()
    .flatMap((places, line) => places.map((place) => ({ ...place, line })))
    .filter(({ control }) => !control.disabled);
}

/** What a control does, whatever its step and whether it is on a board or a card. */
const meaningOf = ({ custom_id }) =>
  custom_id.split(':').slice(2).join(':').replace(/^pick/, 'move');

function misTaps(earlier, later, pressed) {
  return WIDTHS.flatMap((room) =>
    placesOn(later, room).flatMap((now) =>
      placesOn(earlier, room)
        .filter((was) => pressed === undefined || was.control.label === pressed)
        .filter((was) => was.line === now.line && was.from < now.to && now.from < was.to)
        .filter((was) => meaningOf(was.control) !== meaningOf(now.control))
        .map((was) => `${nameOf(now.control)} lands under ${nameOf(was.control)}`),
    ),
  );
}

/**
 * Each board and card after the last that its reader had in that chat. A card also comes after the
 * board, where a finger is still on `My card`. A result is neither: its buttons ask about a double tap.
 */
function successions({ discord }) {
  const latest = new Map();
  return discord.sent.flatMap((seen) => {
    if (!seen.buttons?.includes('My card') || seen.buttons.includes('Play again')) return [];
    const chat = `${seen.channelId} ${seen.onlyFor}`;
    const [earlier, board] = [latest.get(chat), latest.get(`${seen.channelId} undefined`)];
    latest.set(chat, seen);
    return [
      ...(earlier ? [[earlier, seen]] : []),
      ...(board && seen.onlyFor ? [[board, seen, 'My card']] : []),
    ];
  });
}

/** So many names leave a phone no room for the fixed buttons. Both a name and a call ask about a double tap. */
const isCrowdedBallot = ({ buttons = [] }) =>
  buttons.filter((label) => /^P\d+$/.test(label)).length > 5;

/** The faults of random evenings at the smallest table and the largest, and the buttons that they met. */
async function playEvenings(game) {
  const pairs = [];
  for (let acts = 0, seed = 0; acts < FEWEST_ACTS; seed++) {
    const room = new Room({ games: [game, ...gamesToPlay.filter(({ id }) => id !== game.id)] });
    const seats = seed % 2 === 0 ? game.seats.min : game.seats.max;
    const evening = await new RandomEvening(room, game, `places ${seed}`).start(
      numbered(seats - 1),
    );
    for (const end = acts + FEWEST_ACTS / 2; acts < end && !evening.isOver; acts++)
      await evening.act();
    pairs.push(...successions(room).filter((pair) => !pair.some(isCrowdedBallot)));
  }
  return {
    faults: [...new Set(pairs.flatMap((pair) => misTaps(...pair)))],
    met: [...new Set(pairs.flatMap(([, later]) => later.buttons))],
  };
}

describe.each(gamesToPlay.filter((game) => isFullGame(game) && game.pace.urgent))('$id', (game) => {
  test('never puts a control where a different one stood on the board or card before', async () => {
    const { faults, met } = await playEvenings(game);
    expect(faults).toEqual([]);
    expect(met).toEqual(expect.arrayContaining(game.fixedButtons().map(({ label }) => label)));
  });

  test('would do so without its fixed buttons', async () => {
    expect((await playEvenings({ ...game, fixedButtons: () => [] })).faults).not.toEqual([]);
  });
});

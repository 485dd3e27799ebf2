import { describe, expect, test } from 'vitest';
import { messageProblems } from '../../src/demo/stand-in/chat/message-limits.ts';
import { controlRows } from '../../src/discord/messages/controls.ts';
import { render } from '../../src/discord/messages/render.ts';
import { button } from '../../src/referee/table/screen/controls.ts';

const rowsOf = (screen) => controlRows(screen, '').map((row) => row.components);
const labelsOf = (screen) => rowsOf(screen).map((row) => row.map(({ label }) => label));

describe('a link', () => {
  const link = { label: 'To the board', url: 'https://discord.com/channels/500/600' };
  const cardWith = (options) => ({
    text: 'A card',
    offer: {
      gameId: 'game',
      step: 1,
      on: 'card',
      names: [],
      choices: Array.from({ length: options }, (_, at) => ({
        kind: 'option',
        verb: `option-${at}`,
        label: `Option ${at}`,
      })),
    },
    buttons: [button('My card', 'game', 'card')],
    links: [link],
  });

  test("follows the table's own buttons", () => {
    expect(labelsOf(cardWith(1))).toEqual([['Option 0'], ['My card', link.label]]);
    expect(rowsOf(cardWith(1))[1][1]).toEqual({ type: 2, style: 5, ...link });
  });

  test.each([
    [30, true],
    [31, false],
  ])('on a card with %i other buttons stays: %s', (options, stays) => {
    const labels = labelsOf(cardWith(options - 1)).flat();
    expect(labels).toContain('My card');
    expect(labels.includes(link.label)).toBe(stays);
    expect(messageProblems(render(cardWith(options - 1), '').body)).toEqual([]);
  });
});

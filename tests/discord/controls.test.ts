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
      language: 'en',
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
    expect(labelsOf(cardWith(1))).toEqual([['My card', link.label, 'Option 0']]);
    expect(rowsOf(cardWith(1))[0][1]).toEqual({ type: 2, style: 5, ...link });
    expect(messageProblems(render(cardWith(1), '').body)).toEqual([]);
  });
});

describe('a menu of names', () => {
  function menusFor(names, choice = {}) {
    const among = [...names.keys()];
    const suspect = { kind: 'players', verb: 'suspect', label: 'Suspect', among, count: 1 };
    const choices = [{ ...suspect, ...choice }];
    return rowsOf({
      offer: { gameId: 'game', step: 1, on: 'card', language: 'en', names, choices },
    })
      .flat()
      .map(({ placeholder, options }) => [placeholder, options.map(({ label }) => label)]);
  }
  const first = [...'ABCDEFGHIJKL', 'Mary'];
  const second = ['Mo', ...'NOPQRSTUVWXY'];
  const names = [...first, ...second].reverse();

  test('keeps up to 25 in the order of their seats', () => {
    expect(menusFor(names.slice(1))).toEqual([['Suspect', names.slice(1)]]);
  });

  test('sorts more than 25, and says which names each part has', () => {
    expect(menusFor(names)).toEqual([
      ['Suspect (A–Ma)', first],
      ['Suspect (Mo–Y)', second],
    ]);
  });

  test('shows a pick on the part that has it, and offers nobody in the first', () => {
    expect(menusFor(names, { nobody: 'Nobody', picked: [names.indexOf('Mo')] })).toEqual([
      ['Suspect (A–Ma)', ['Nobody', ...first]],
      ['Suspect: Mo (Mo–Y)', second],
    ]);
  });
});

import { describe, expect, test } from 'vitest';
import { modal } from '../../src/demo/stand-in/chat/components.ts';
import { messageProblems } from '../../src/demo/stand-in/chat/message-limits.ts';
import { commandList } from '../../src/demo/stand-in/slash/command-limits.ts';
import { button, COMMANDS, menu, NOTE_MODAL, picture, row, text, v2 } from './client.ts';

const x = (length) => 'x'.repeat(length);
const many = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`));
const box = (...components) => ({ type: 17, components });
const withOption = (option) =>
  v2(row(menu('m', [], { options: [{ label: 'a', value: 'a', ...option }] })));

describe('a message', () => {
  test.each([
    ['content', 2000, (n) => ({ content: x(n) })],
    ['summed text', 4000, (n) => v2(text(x(2000)), box(text(x(n - 2000))))],
    ['nested components', 40, (n) => v2(box(...many(n - 1, text)))],
    ['classic rows', 5, (n) => ({ components: many(n, (id) => row(button(id))) })],
    ['buttons in a row', 5, (n) => v2(row(...many(n, button)))],
    ['a button label', 80, (n) => v2(row(button(x(n), 'id')))],
    ['a custom_id', 100, (n) => v2(row(button('Go', x(n))))],
    ['menu options', 25, (n) => v2(row(menu('m', many(n, String))))],
    ['a placeholder', 150, (n) => v2(row(menu('m', ['a'], { placeholder: x(n) })))],
    ['an option label', 100, (n) => withOption({ label: x(n) })],
    ['an option value', 100, (n) => withOption({ value: x(n) })],
    ['an option description', 100, (n) => withOption({ description: x(n) })],
    ['picks from two options', 2, (n) => v2(row(menu('m', ['a', 'b'], { max_values: n })))],
    ['alt text', 1024, (n) => v2(picture('a.png', x(n)))],
    ['attachments', 10, (n) => v2(...many(n, picture))],
    ['a nonce', 25, (n) => ({ content: 'Hi', nonce: x(n) })],
  ])('limits %s to %i', (_, limit, make) => {
    expect(messageProblems(make(limit))).toEqual([]);
    expect(messageProblems(make(limit + 1))).not.toEqual([]);
  });

  const twoDefaults = ['a', 'b'].map((value) => ({ label: value, value, default: true }));
  test.each([
    [{}, 'empty'],
    [v2(text(' ')), 'blank'],
    [{ ...v2(text('Hi')), content: 'Hi' }, 'cannot have content'],
    [{ ...v2(text('Hi')), embeds: [{}] }, 'does not support'],
    [{ components: [text('Hi')] }, 'without the Components V2 flag'],
    [{ content: 'Hi', flags: 2 }, 'cannot set'],
    [v2(button('Loose')), 'components.0.type'],
    [v2(box(box(text('Hi')))), 'components.0.components.0.type'],
    [v2(row()), 'components.0.components'],
    [v2(row(button('A', 'same')), row({ ...button('B', 'same'), disabled: true })), 'same repeats'],
    [v2({ ...text('A'), id: 7 }, { ...text('B'), id: 7 }), 'id 7 repeats'],
    [v2(row(button('A'), menu('m', ['a']))), 'a row to itself'],
    [v2(row(menu('m', []))), 'options'],
    [v2(row(menu('m', ['a', 'A']))), 'values repeat'],
    [v2(row(menu('m', ['a', 'b'], { min_values: 2 }))), 'min_values is above'],
    [v2(row(menu('m', [], { options: twoDefaults }))), 'more default options'],
    [v2(row({ type: 2, style: 1, custom_id: 'a' })), 'components.0.components.0.label'],
    [v2(row({ ...button('A'), style: 5 })), 'link button'],
    [v2(row({ ...button('A'), emoji: { name: '🌙' } })), 'does not support emoji'],
    [withOption({ emoji: { name: '🌙' } }), 'does not support emoji'],
    [v2({ type: 9, components: [text('Hi')], accessory: button('A') }), 'components.0.type'],
    [v2(box(text('Hi'), { type: 14 })), 'components.0.components.1.type'],
    [{ content: 'Hi', allowed_mentions: { parse: ['users'], users: ['1'] } }, 'parsed or listed'],
  ])('is refused with $1 (case %#)', (body, problem) => {
    expect(messageProblems(body).join()).toContain(problem);
  });

  test('must show exactly the files that it attaches', () => {
    expect(messageProblems(v2(picture('a.png')), ['a.png'])).toEqual([]);
    expect(messageProblems(v2(picture('a.png')), ['b.png'])).toEqual([
      'a.png is shown but not attached',
      'no component shows b.png',
    ]);
  });
});

describe('a modal', () => {
  const field = (id, label = 'Label') => ({
    type: 18,
    label,
    component: { type: 4, style: 1, custom_id: id },
  });
  const accepts = (changes) => modal.safeParse({ ...NOTE_MODAL, ...changes }).success;

  test.each([
    ['the title', 45, (n) => ({ title: x(n) })],
    ['a label', 45, (n) => ({ components: [field('a', x(n))] })],
    ['components', 5, (n) => ({ components: many(n, field) })],
  ])('limits %s to %i', (_, limit, make) => {
    expect([accepts(make(limit)), accepts(make(limit + 1))]).toEqual([true, false]);
  });

  test.each([
    ['repeated ids', [field('a'), field('a')]],
    ['a disabled menu', [{ ...field('a'), component: menu('m', ['a'], { disabled: true }) }]],
    ['an input in an action row', [row(field('a').component)]],
  ])('refuses %s', (_, components) => {
    expect(accepts({ components })).toBe(false);
  });
});

describe('the command list', () => {
  const command = (name, more = {}) => ({ name, description: 'About', ...more });
  const option = (name, more = {}) => command(name, { type: 3, ...more });
  const taking = (...options) => [command('c', { options })];
  const choice = (name) => ({ name, value: name });
  const accepts = (list) => commandList.safeParse(list).success;
  const wordy = (name) => option(name, { choices: many(25, () => choice(x(100))) });

  test('accepts subcommands with options of every supported type', () => {
    expect(accepts(COMMANDS)).toBe(true);
  });

  test.each([
    ['commands', 100, (n) => many(n, command)],
    ['a name', 32, (n) => [command(x(n))]],
    ['a description', 100, (n) => [command('c', { description: x(n) })]],
    ['options', 25, (n) => taking(...many(n, option))],
    ['choices', 25, (n) => taking(option('o', { choices: many(n, choice) }))],
    ['options of 5,000 characters', 1, (n) => taking(...many(n, wordy))],
  ])('limits %s to %i', (_, limit, make) => {
    expect([accepts(make(limit)), accepts(make(limit + 1))]).toEqual([true, false]);
  });

  test.each([
    ['a capital letter', [command('Play')]],
    ['a repeated name', [command('c'), command('c')]],
    ['a repeated option', taking(option('o'), option('o'))],
    ['required after optional', taking(option('a'), option('b', { required: true }))],
    ['options beside subcommands', taking(option('a'), option('b', { type: 1 }))],
    [
      'a subcommand in a subcommand',
      taking(option('a', { type: 1, options: [option('b', { type: 1 })] })),
    ],
    [
      'autocomplete with choices',
      taking(option('o', { autocomplete: true, choices: [choice('a')] })),
    ],
    ['text choices for a number', taking(option('o', { type: 4, choices: [choice('a')] }))],
  ])('refuses %s', (_, list) => {
    expect(accepts(list)).toBe(false);
  });
});

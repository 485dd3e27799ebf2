import { expect, test } from 'vitest';
import { notificationOf } from '../../src/demo/stand-in/chat/notification-preview.ts';
import { text, v2 } from './client.ts';

test('a silent or ephemeral message notifies nobody, and a V2 message has no preview', () => {
  expect(notificationOf({ content: 'Hi', flags: 1 << 12 })).toBeUndefined();
  expect(notificationOf({ content: 'Hi', flags: 64 })).toBeUndefined();
  expect(notificationOf(v2(text('Hi')))).toEqual({ preview: '' });
});

test.each([
  ['<@1>, vote in <#2> with </card:3>, <@4>', '@A*n*a, vote in #games with /card, @unknown'],
  ['## **Dawn** has *come*\n-# __at__ ~~last~~\n> _so_', 'Dawn has come\nat last\nso'],
  ['***Both*** and **one *in* another**', 'Both and one in another'],
  ['**\\*Ana\\*** \\<\\@1\\> `*code*` snake_case_name', '*Ana* <@1> *code* snake_case_name'],
  ['2 * 3 * 4 🦉 \\# [rules](https://example.com)', '2 * 3 * 4 🦉 # rules'],
  ['||Werewolf|| until <t:5:R>', 'Werewolf until <t:5:R>'],
])('the preview of %j is plain text', (content, preview) => {
  const names = { 1: 'A*n*a', 2: 'games' };
  expect(notificationOf({ content }, (id) => names[id])).toEqual({ preview });
});

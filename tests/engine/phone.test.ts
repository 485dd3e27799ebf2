import { describe, expect, test } from 'vitest';
import { firstThatFit, phoneLines, thoseThatFit } from '../../src/engine/text/phone.ts';

const FULL_LINE = 'x'.repeat(36);
const ofLines = (count) => FULL_LINE.repeat(count);

describe('phoneLines', () => {
  test.each([
    ['a full line', FULL_LINE, 1],
    ['a letter more', `${FULL_LINE}x`, 2],
    ['a full line in bold', `**${FULL_LINE}**`, 1],
    ['two short lines', 'One\nTwo', 2],
    ['two paragraphs', 'One\n\nTwo', 2.5],
    ['a full line in small print', `-# ${FULL_LINE}`, 0.85],
    ['two of those in one', `-# ${ofLines(2)}`, 1.7],
  ])('counts %s', (_, text, count) => {
    expect(phoneLines(text)).toBeCloseTo(count);
  });
});

describe('thoseThatFit', () => {
  const parts = { news: ofLines(2), role: ofLines(3), hint: ofLines(1) };

  test('keeps all that fill the room exactly', () => {
    expect(thoseThatFit(6, parts)).toEqual(parts);
  });

  test('gives the room to the earlier parts, and what is left to a shorter one after them', () => {
    expect(thoseThatFit(5, parts)).toEqual({ ...parts, hint: '' });
    expect(thoseThatFit(4, parts)).toEqual({ ...parts, role: '' });
  });

  test('spends nothing on an empty part', () => {
    expect(thoseThatFit(1, { news: '', hint: 'Hint' })).toEqual({ news: '', hint: 'Hint' });
  });

  test('keeps nothing without room', () => {
    expect(thoseThatFit(-1, parts)).toEqual({ news: '', role: '', hint: '' });
  });
});

describe('firstThatFit', () => {
  test('counts half a line after each item', () => {
    expect(firstThatFit(6, [2, 3], ofLines)).toEqual([2, 3]);
    expect(firstThatFit(5.5, [2, 3], ofLines)).toEqual([2]);
  });

  test('stops at the first that does not fit, though a later one would', () => {
    expect(firstThatFit(6, [2, 9, 1], ofLines)).toEqual([2]);
  });

  test('takes the first however long it is, if there is one', () => {
    expect(firstThatFit(6, [9, 1], ofLines)).toEqual([9]);
    expect(firstThatFit(6, [], ofLines)).toEqual([]);
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  MAX_MESSAGE_LENGTH,
  MAX_MESSAGE_LINES,
  MESSAGES_A_TURN,
} from '../../src/engine/contract/talk.ts';
import { listed } from '../../src/engine/text/text.ts';
import { ROUND_SECONDS, TRIGGER_SECONDS } from '../../src/games/after-hours/options.ts';
import { games } from '../../src/games/index.ts';
import { roleNamed } from '../../src/games/village/cast/roles.ts';
import { RULE_SETS, SEATS } from '../../src/games/village/set-up/rule-sets.ts';
import { PACKAGE_ROOT } from '../../src/support/package-root.ts';

/** About one screen of a phone, in characters. */
const LONGEST_PAGE = 750;

const manualOf = (id) => readFileSync(join(PACKAGE_ROOT, `docs/${id}.md`), 'utf8');

const sectionOf = (id, heading) =>
  manualOf(id)
    .split(/^## /m)
    .find((section) => section.startsWith(`${heading}\n`));

function sizeLines({ sizes }) {
  return sizes.map(({ from, werewolves, injuries, without, twice = [] }, index) => {
    const upTo = (sizes[index + 1]?.from ?? SEATS.max + 1) - 1;
    const missing = without.map((part) =>
      part === 'sheriff' ? 'Sheriff' : roleNamed(part).name(),
    );
    const setUp = [
      `${werewolves} Werewolves`,
      { heal: 'injuries heal', lasting: 'a second injury kills' }[injuries],
      ...twice.map((role) => `2 ${roleNamed(role).plural()}`),
      ...(missing.length > 0 ? [`no ${listed(missing, 'or')}`] : []),
    ];
    return `- ${upTo === from ? from : `${from} to ${upTo}`} players: ${setUp.join('; ')}`;
  });
}

describe.each(games)('$id', ({ id, title, wording }) => {
  test('has a page in the manual', () => {
    expect(manualOf(id).split('\n')[0]).toBe(`# ${title()}`);
  });

  test.each(wording.rules())('keeps $title in /rules short, with no rulings marked', ({ text }) => {
    expect(text.length).toBeLessThanOrEqual(LONGEST_PAGE);
    expect(text).not.toMatch(/our ruling/i);
  });
});

describe("The Village's manual", () => {
  test.each([
    ['standard', 'Setup'],
    ['original', 'Rule sets'],
  ])('lists what the %s rules deal at each size, under %s', (rules, heading) => {
    const lines = sectionOf('village', heading).match(/^- \d.*/gm);
    expect(lines).toEqual(sizeLines(RULE_SETS[rules]));
  });

  test('has the limits of private talk', () => {
    expect(sectionOf('village', 'Talk')).toContain(
      `at most ${MAX_MESSAGE_LENGTH} characters and ${MAX_MESSAGE_LINES} lines, and you can send ${MESSAGES_A_TURN} of each kind`,
    );
  });

  test.each([
    ['Dawn', /gone by the following dawn.*`injuries`/],
    ['Setup', /does not show your role.*`roles-on-death`/],
    ['The card', /`Suspect`: all the living.*`suspicion`/],
  ])('names the house rule where %s states a default', (heading, exception) => {
    expect(sectionOf('village', heading)).toMatch(exception);
  });
});

test.each([
  ['round-seconds', ROUND_SECONDS],
  ['trigger-seconds', TRIGGER_SECONDS],
])("After Hours' manual has the range of %s", (name, { min, max, default: usual }) => {
  const line = manualOf('after-hours')
    .split('\n')
    .find((text) => text.startsWith(`- \`${name}\``));
  expect(line).toContain(`from ${min} to ${max}. Normally ${usual}.`);
});

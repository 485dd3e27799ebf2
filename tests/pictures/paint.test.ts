import { expect, test } from 'vitest';
import { drawable } from '../../src/pictures/paint.ts';

test.each(['Zoë Müller', 'Nguyễn', 'Γιώργος', 'Жора', 'דוד', 'محمد', '=1+1 <b>', 'Sam (2)'])(
  '%s is drawn as it is',
  (name) => expect(drawable(name)).toBe(name),
);

test.each([
  ['王伟', 'WangWei'],
  ['さくら (2)', 'sakura (2)'],
  ['𝓛𝓾𝓷𝓪', 'Luna'],
  ['🦊', ':fox:'],
  ['\u{f0000}', '?'],
])('%s, which the font lacks, is spelled %s', (name, spelled) => {
  expect(drawable(name)).toBe(spelled);
});

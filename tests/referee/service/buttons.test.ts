import { expect, test } from 'vitest';
import { PURPOSES } from '../../../src/referee/service/buttons.ts';

test("every feature's buttons are listed, and no two share a purpose", () => {
  const files = import.meta.glob('../../../src/referee/*/buttons.ts', { eager: true });
  const declared = Object.values(files)
    .flatMap(Object.entries)
    .flatMap(([name, buttons]) => (name.endsWith('Buttons') ? Object.keys(buttons) : []));
  expect([...declared, 'confirm'].toSorted()).toEqual(PURPOSES.toSorted());
});

import { describe } from 'vitest';
import { testTwins } from './twin-run.ts';
import { ofTheCast } from './village-cast-twins.ts';
import { acrossDawn, beforeDawn } from './village-twins.ts';

describe('before dawn, The Village keeps secret', () => testTwins(beforeDawn));
describe('across dawn, The Village keeps secret', () => testTwins(acrossDawn));
describe('of its extra roles and house rules, The Village keeps secret', () =>
  testTwins(ofTheCast));

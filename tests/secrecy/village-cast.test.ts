import { describe } from 'vitest';
import { testTwins } from './twin-run.ts';
import { ofTheCast } from './village-cast-twins.ts';

describe('of its extra roles and house rules, The Village keeps secret', () =>
  testTwins(ofTheCast));

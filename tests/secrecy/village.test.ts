import { describe } from 'vitest';
import { testTwins } from './twin-run.ts';
import { acrossDawn, beforeDawn } from './village-twins.ts';

describe('before dawn, The Village keeps secret', () => testTwins(beforeDawn));
describe('across dawn, The Village keeps secret', () => testTwins(acrossDawn));

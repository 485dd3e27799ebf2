import { describe } from 'vitest';
import { testTwins } from './twin-run.ts';
import { ofThePack } from './village-pack-twins.ts';
import { ofTheSeason } from './village-season-twins.ts';
import { ofTalk } from './village-talk-twins.ts';

describe('of the pack, The Village keeps secret', () => testTwins(ofThePack));
describe('of private talk, The Village keeps secret', () => testTwins(ofTalk));
describe('over a season, The Village keeps secret', () => testTwins(ofTheSeason));

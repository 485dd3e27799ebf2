import { describe } from 'vitest';
import { twins as afterHours } from './after-hours-twins.ts';
import { ofCalls } from './call-twins.ts';
import { twins as missionVote } from './mission-vote-twins.ts';
import { testTwins } from './twin-run.ts';
import { ofThePack } from './village-pack-twins.ts';
import { ofTheSeason } from './village-season-twins.ts';
import { ofTalk } from './village-talk-twins.ts';
import { acrossDawn, beforeDawn } from './village-twins.ts';

describe('Mission Vote keeps secret', () => testTwins(missionVote));
describe('After Hours keeps secret', () => testTwins(afterHours));
describe('before dawn, The Village keeps secret', () => testTwins(beforeDawn));
describe('across dawn, The Village keeps secret', () => testTwins(acrossDawn));
describe('of the pack, The Village keeps secret', () => testTwins(ofThePack));
describe('of private talk, The Village keeps secret', () => testTwins(ofTalk));
describe('over a season, The Village keeps secret', () => testTwins(ofTheSeason));
describe('when it calls those whom it waits for, the bot keeps secret', () => testTwins(ofCalls));

import { describe } from 'vitest';
import { twins as afterHours } from './after-hours-twins.ts';
import { twins as missionVote } from './mission-vote-twins.ts';
import { ofMotions } from './motion-twins.ts';
import { ofNudges } from './nudge-twins.ts';
import { testTwins } from './twin-run.ts';

describe('Mission Vote keeps secret', () => testTwins(missionVote));
describe('After Hours keeps secret', () => testTwins(afterHours));
describe('when it nudges those whom it waits for, the bot keeps secret', () => testTwins(ofNudges));
describe('of motions and complaints, the bot keeps secret', () => testTwins(ofMotions));

import type { Topic } from '../../../engine/contract/wording.ts';
import { say } from '../../../engine/words/say.ts';

export const rulebook = (): Topic[] => [
  {
    title: say('topic-overview'),
    text: say('mission-rules-overview'),
  },
  {
    title: say('topic-setting-up'),
    text: say('mission-rules-setting-up'),
  },
  {
    title: say('mission-topic-teams'),
    text: say('mission-rules-teams'),
  },
  {
    title: say('mission-topic-slips'),
    text: say('mission-rules-slips'),
  },
  {
    title: say('mission-topic-winning'),
    text: say('mission-rules-winning'),
  },
  {
    title: say('mission-helper'),
    text: say('mission-rules-helper'),
  },
  {
    title: say('mission-blocker'),
    text: say('mission-rules-blocker'),
  },
  {
    title: say('mission-informant'),
    text: say('mission-rules-informant'),
  },
  {
    title: say('topic-hosting'),
    text: say('mission-rules-hosting'),
  },
];

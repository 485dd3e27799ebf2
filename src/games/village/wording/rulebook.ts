import { MAX_MESSAGE_LENGTH, MESSAGES_A_TURN } from '../../../engine/contract/talk.ts';
import type { Topic } from '../../../engine/contract/wording.ts';
import { perLanguage, say } from '../../../engine/words/say.ts';
import { EXTRA_ROLES } from '../cast/roles.ts';
import { roleTopics, topicOf } from './role-topics.ts';

const playTopics = (): Topic[] => [
  {
    title: say('topic-overview'),
    text: say('village-rules-overview'),
  },
  {
    title: say('village-topic-setup'),
    text: say('village-rules-setup'),
  },
  {
    title: say('village-topic-card'),
    text: say('village-rules-card'),
  },
  {
    title: say('village-topic-prison'),
    text: say('village-rules-prison'),
  },
  {
    title: say('village-topic-talk'),
    text: say('village-rules-talk', { messages: MESSAGES_A_TURN, characters: MAX_MESSAGE_LENGTH }),
  },
  {
    title: say('village-topic-dawn'),
    text: say('village-rules-dawn'),
  },
  {
    title: say('village-topic-victory'),
    text: say('village-rules-victory'),
  },
];

const tableTopics = (): Topic[] => [
  {
    title: say('village-topic-absence'),
    text: say('village-rules-absence'),
  },
  {
    title: say('village-topic-time'),
    text: say('village-rules-time'),
  },
  {
    title: say('village-topic-rule-sets'),
    text: say('village-rules-rule-sets'),
  },
  {
    title: say('village-topic-house-rules'),
    text: say('village-rules-house-rules'),
  },
  {
    title: say('topic-hosting'),
    text: say('village-rules-hosting'),
  },
];

/** Discord suggests only the first 25 until something is typed, so the rarest come last. */
export const rulebook: () => readonly Topic[] = perLanguage(() => [
  ...playTopics(),
  ...roleTopics(),
  ...tableTopics(),
  ...EXTRA_ROLES.map(topicOf),
]);

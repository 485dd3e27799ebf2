import type { Topic } from '../../../engine/contract/wording.ts';
import { say } from '../../../engine/words/say.ts';
import { wordList } from '../../../engine/words/typed.ts';
import type { Role } from '../cast/role.ts';
import { EXTRA_ROLES, ROLES } from '../cast/roles.ts';

export function topicOf({ name, aliases, rules }: Role): Topic {
  return { title: name(), aliases: wordList(aliases()), text: rules() };
}

export const roleTopics = (): Topic[] => [
  ...ROLES.filter((role) => !EXTRA_ROLES.includes(role)).map(topicOf),
  {
    title: say('village-topic-pack'),
    text: say('village-rules-the-pack'),
  },
  {
    title: say('village-mayor-name'),
    aliases: wordList(say('village-mayor-aliases')),
    text: say('village-mayor-rules'),
  },
  {
    title: say('village-sheriff-name'),
    aliases: wordList(say('village-sheriff-aliases')),
    text: say('village-sheriff-rules'),
  },
];

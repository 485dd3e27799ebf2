import type { Topic } from '../../../engine/contract/wording.ts';
import { paragraphs } from '../../../engine/text/text.ts';
import { say, yesOrNo } from '../../../engine/words/say.ts';
import type { Settings } from '../options.ts';
import { nameOfRole } from './terms.ts';

export function rulebook({ medium, trigger }: Pick<Settings, 'medium' | 'trigger'>): Topic[] {
  const drawn = yesOrNo(trigger === 'drawn');
  return [
    {
      title: say('topic-overview'),
      text: say('after-hours-rules-overview', { medium }),
    },
    {
      title: say('after-hours-topic-round'),
      text: say('after-hours-rules-round', { medium, drawn }),
    },
    {
      title: say('after-hours-topic-calls'),
      text: say('after-hours-rules-calls'),
    },
    {
      title: say('after-hours-topic-answers'),
      text: say('after-hours-rules-answers'),
    },
    {
      title: say('after-hours-topic-match'),
      text: say('after-hours-rules-match'),
    },
    {
      title: nameOfRole('detective'),
      text: paragraphs(
        say('after-hours-rules-detective', { medium }),
        trigger === 'picked' && say('after-hours-rules-detective-picks'),
        say('after-hours-rules-detective-guesses'),
      ),
    },
    {
      title: nameOfRole('leader'),
      text: say('after-hours-rules-leader', { medium, drawn }),
    },
    {
      title: nameOfRole('follower'),
      text: say('after-hours-rules-follower', { medium, drawn }),
    },
    {
      title: say('topic-hosting'),
      text: say('after-hours-rules-hosting'),
    },
  ];
}

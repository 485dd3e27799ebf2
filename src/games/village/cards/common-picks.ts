import { say } from '../../../engine/words/say.ts';
import { candidates, guesses, suspects } from '../practice/opinions.ts';
import { hasNamedAnybody, IS_A_DRONE, IS_IN_PRISON, type PickDeclaration } from './pick.ts';

// The picks that are no power, since they come with no role or office.

export const SUSPECT: PickDeclaration = {
  verb: 'suspect',
  label: () => say('button-suspect'),
  hint: () => say('village-suspect-hint'),
  receipt: (name) => say('village-suspect-receipt', { name }),
  warning({ settings }, me) {
    if (hasNamedAnybody(me, 'bless')) return say('village-suspect-while-blessing');
    if (settings.execution === 'mayor')
      return settings.ballots === 'open' && say('village-suspect-is-open');
    return settings.ballots === 'open'
      ? say('village-suspect-is-open-vote')
      : say('village-suspect-is-vote');
  },
  story: (spoken) => say('village-suspect-story', spoken),
  practise: suspects,
};

export const ELECT: PickDeclaration = {
  verb: 'elect',
  label: () => say('button-elect'),
  hint: () => say('village-elect-hint'),
  reachesAll: true,
  obstacle: ({ place, drone }) => (place === 'prison' ? IS_IN_PRISON : drone && IS_A_DRONE),
  receipt: (name) => say('village-elect-receipt', { name }),
  story: (spoken) => say('village-elect-story', spoken),
  practise: (player, among) => candidates(player, among).slice(0, 1),
};

export const GUESS: PickDeclaration = {
  verb: 'guess',
  label: () => say('button-guess'),
  hint: () => say('village-guess-hint'),
  receipt: (name) => say('village-guess-receipt', { name }),
  story: (spoken) =>
    spoken.detail ? say('village-guess-judged-story', spoken) : say('village-guess-story', spoken),
  practise: guesses,
};

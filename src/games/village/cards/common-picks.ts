import { candidates, guesses, suspects } from '../practice/opinions.ts';
import { hasNamedAnybody, IS_A_DRONE, IS_IN_PRISON, type PickDeclaration } from './pick.ts';

// The picks that are no power, since they come with no role or office.

export const SUSPECT: PickDeclaration = {
  verb: 'suspect',
  label: 'Suspect',
  hint: 'who seems guilty?',
  receipt: (name) => `You suspect ${name}.`,
  warning({ settings }, me) {
    if (hasNamedAnybody(me, 'bless')) return 'That does not count while you also bless somebody.';
    if (settings.execution === 'mayor')
      return settings.ballots === 'open' && 'At dawn everyone sees that you did.';
    return settings.ballots === 'open'
      ? 'That is a vote to execute them, and at dawn everyone sees it.'
      : 'That is a vote to execute them.';
  },
  story: ({ actor, target }) => `${actor} suspected ${target}.`,
  practise: suspects,
};

export const ELECT: PickDeclaration = {
  verb: 'elect',
  label: 'Elect',
  hint: 'who will be Mayor?',
  reachesAll: true,
  obstacle: ({ place, drone }) => (place === 'prison' ? IS_IN_PRISON : drone && IS_A_DRONE),
  receipt: (name) => `You vote for ${name}.`,
  story: ({ actor, target }) => `${actor} voted to elect ${target}.`,
  practise: (player, among) => candidates(player, among).slice(0, 1),
};

export const GUESS: PickDeclaration = {
  verb: 'guess',
  label: 'Guess',
  hint: 'who is a Werewolf?',
  receipt: (name) => `You guess that ${name} is a Werewolf.`,
  story: ({ actor, target, detail }) =>
    detail
      ? `From the grave, ${actor} guessed ${target}, which was ${detail}.`
      : `From the grave, ${actor} guessed ${target}.`,
  practise: guesses,
};

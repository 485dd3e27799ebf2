import type { OrderDeclaration } from '../../engine/contract/orders.ts';
import { say } from '../../engine/words/say.ts';
import { redeal } from './match.ts';
import type { News, State } from './state.ts';
import type { View } from './view.ts';

export const orders: readonly OrderDeclaration<State, View, News>[] = [
  {
    name: 'redeal',
    help: () => say('after-hours-redeal-help'),
    givenBy: 'host',
    objection: objectToRedeal,
    question: () => say('after-hours-redeal-question'),
    motion: {
      proposal: () => say('after-hours-redeal-proposal'),
      isDrastic: true,
      subject: ({ round }) => round,
    },
    announcement: (by) => say('after-hours-redeal-announcement', { name: by }),
    apply: (state, _, { random }) => redeal(state, random),
  },
];

/** A round that has a result is final, so only one in progress can be dealt again. */
function objectToRedeal({ phase }: View): string | null {
  if (phase === 'over') return say('after-hours-this-match-is-over');
  if (phase === 'between') return say('after-hours-redeal-too-late');
  return null;
}

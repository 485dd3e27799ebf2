import type { OrderDeclaration } from '../../engine/contract/orders.ts';
import { redeal } from './match.ts';
import type { News, State } from './state.ts';
import type { View } from './view.ts';

export const orders: readonly OrderDeclaration<State, View, News>[] = [
  {
    name: 'redeal',
    help: () => 'deal this round again',
    givenBy: 'host',
    objection: objectToRedeal,
    question: () => 'Throw this round away and deal it again?',
    motion: {
      proposal: () => 'Shall we deal this round again?',
      isDrastic: true,
      subject: ({ round }) => round,
    },
    announcement: (by) => `${by} has asked for a new deal.`,
    apply: (state, _, { random }) => redeal(state, random),
  },
];

/** A round that has a result is final, so only one in progress can be dealt again. */
function objectToRedeal({ phase }: View): string | null {
  if (phase === 'over') return 'This match is over.';
  if (phase === 'between') return 'That round is already over. Press **Next round** for new cards.';
  return null;
}

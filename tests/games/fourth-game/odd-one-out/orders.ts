import type { OrderDeclaration } from '../../../../src/engine/contract/orders.ts';
import { counted } from '../../../../src/engine/text/text.ts';
import type { News, State } from './state.ts';
import type { View } from './view.ts';

const overtime: OrderDeclaration<State, View, News, { rounds: number }> = {
  name: 'overtime',
  help: () => 'give the crowd more votes',
  givenBy: 'host',
  options: {
    rounds: {
      type: 'integer',
      name: 'rounds',
      help: () => 'How many more',
      min: 1,
      max: 3,
      required: true,
    },
  },
  objection: ({ round, rounds }) => (round < rounds ? 'Wait for the last round.' : null),
  question: ({ rounds }) => `Add ${counted(rounds, 'round')}?`,
  motion: { proposal: ({ rounds }) => `Shall we add ${counted(rounds, 'round')}?` },
  apply: (state, { rounds }) => ({ state: { ...state, rounds: state.rounds + rounds } }),
};

export const orders: readonly OrderDeclaration<State, View, News>[] = [overtime];

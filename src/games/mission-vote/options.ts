import type { PersonField } from '../../engine/contract/fields.ts';

export const firstPlayer: PersonField = {
  type: 'person',
  name: 'first-proposer',
  help: 'Who proposes first',
  leftOut: 'by lot',
  note: 'Also by lot if that person does not join',
};

import type { PersonField } from '../../engine/contract/fields.ts';

export const firstPlayer: PersonField = {
  type: 'person',
  name: 'first-proposer',
  help: 'Who proposes the first team',
  leftOut: 'at random',
  note: 'Also at random if that person does not join',
};

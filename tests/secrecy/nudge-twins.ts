import { MINUTE } from '../../src/engine/time/time.ts';
import { kit } from './mission-vote-twins.ts';

function requireCall({ room }) {
  const isCall = ({ text, pinged }) => text.startsWith('⏳') && pinged.length > 0;
  if (!room.channel().some(isCall)) throw new Error('Nobody was called');
}

export const ofNudges = {
  'whose slip is missing': {
    kit,
    worlds: [{ quick: 'Ben' }, { quick: 'Dee' }],
    knows: ['Ben', 'Dee'],
    async play(table, { quick }) {
      await table.people.Ana.pick('Team', ['Ben', 'Dee']);
      for (const player of table.players) await player.press('Yes');
      await table.people[quick].press('Pass');
      await table.room.pass(MINUTE);
      requireCall(table);
    },
  },

  'the roles of those whose vote is missing': {
    kit,
    worlds: [{ blockers: ['Dee', 'Eve'] }, { blockers: ['Cy', 'Eve'] }],
    knows: ['Cy', 'Dee'],
    async play(table) {
      await table.people.Ana.pick('Team', ['Ben', 'Dee']);
      for (const name of ['Ana', 'Ben', 'Cy']) await table.people[name].press('Yes');
      await table.room.pass(MINUTE);
      requireCall(table);
    },
  },
};

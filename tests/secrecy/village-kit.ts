import { HOUR } from '../../src/engine/time/time.ts';
import { PICKS } from '../../src/games/village/cards/all-picks.ts';
import { begin } from '../../src/games/village/index.ts';
import { CHANNEL } from '../support/room.ts';

/** Ana hosts and Ben moderates. Both have a pick with which to go fishing. */
export const CAST = {
  Ana: 'werewolf',
  Ben: 'psychic',
  Cy: 'citizen mayor',
  Dee: 'citizen sheriff',
  Eve: 'doctor',
  Fay: 'noble',
  Gus: 'priest',
  Hal: 'hunter',
  Ivy: 'escape-artist',
  Jo: 'werewolf',
  Kit: 'werewolf',
  Lou: 'citizen',
  Max: 'citizen',
};
export const NAMES = Object.keys(CAST);

export const kit = {
  gameId: 'village',
  names: NAMES,
  options: { schedule: 'daily', timezone: 'UTC', time: '12:00 noon' },
  verbs: { plain: ['escape', 'sit-out'], aimed: [...PICKS.keys()] },
  begin({ cast = {} }, { settings }, { now }) {
    const parts = Object.values({ ...CAST, ...cast }).map((part) => {
      const [role, ...offices] = part.split(' ');
      return { role, mayor: offices.includes('mayor'), sheriff: offices.includes('sheriff') };
    });
    return begin(parts, settings, now);
  },
};

/** Picks are written as 'Jo attack Lou' or 'Ivy escape', and separated by commas. */
export async function handIn(table, picks) {
  for (const pick of picks.split(', ').filter(Boolean)) {
    const [name, verb, target] = pick.split(' ');
    const { id, state } = table.room.table();
    const source = target ? `:${target === 'nobody' ? target : NAMES.indexOf(target)}` : '';
    const customId = `${id}:${state.turn}:pick:${verb}${source}`;
    const card = await table.people[name].forge({ channelId: CHANNEL }, customId);
    if (!card.text.includes('✅')) throw new Error(`${pick}: ${card.text}`);
  }
}

async function playTurns(table, turns) {
  for (const picks of turns) {
    await handIn(table, picks);
    await table.room.pass(24 * HOUR);
  }
}

/**
 * Each world has whole `turns`, then the picks of a turn that is still `open`. Everyone then
 * probes, aiming at the players whom the secret is `about`.
 */
export function twin({ about, before = [], ...rest }) {
  return {
    kit,
    ...rest,
    async play(table, { turns = [], open = '' }) {
      await playTurns(table, [...before, ...turns]);
      await handIn(table, open);
      await table.probe(about);
    },
  };
}

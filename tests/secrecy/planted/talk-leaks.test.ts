import { expect, test } from 'vitest';
import { seatsWhere } from '../../../src/engine/seats.ts';
import { differences, leaked } from '../twin-run.ts';
import { lockScreenOf } from '../twin-table.ts';
import { ofTheCast } from '../village-cast-twins.ts';
import { ofTalk } from '../village-talk-twins.ts';
import { acrossDawn } from '../village-twins.ts';

const twinAbout = (words) => Object.entries(ofTalk).find(([name]) => name.includes(words))[1];

/** Declares one audience wrongly. Its `members` may look at the whole state. */
const withAudience = (id, changes) => (game) => ({
  ...game,
  view: (state, viewer) => ({ ...game.view(state, viewer), state }),
  talk: {
    ...game.talk,
    audiences: game.talk.audiences.map((one) => (one.id === id ? { ...one, ...changes } : one)),
  },
});

const othersWhere =
  (belongs) =>
  ({ me, state }) =>
    belongs(state.players[me.seat])
      ? seatsWhere(state.players, (player, seat) => seat !== me.seat && belongs(player))
      : null;

const LEAKS = {
  'a whisper that also lands in a third player’s box': {
    twin: twinAbout('a whisper'),
    reaches: 'Hal',
    room(room) {
      const { messages } = room.store;
      const add = messages.add.bind(messages);
      messages.add = (message, boxes, unread) =>
        add(message, [...new Set([...boxes, 'seat 7'])], unread);
    },
  },
  'a pack that is every Werewolf': {
    twin: twinAbout('joins later'),
    reaches: 'Ana',
    game: withAudience('pack', { members: othersWhere(({ dealt }) => dealt === 'werewolf') }),
  },
  'a pack that keeps its old messages for newcomers': {
    twin: twinAbout('joins later'),
    reaches: 'Ana',
    game: withAudience('pack', { reach: 'room' }),
  },
  'a pack that keeps its dead': {
    twin: twinAbout('has died'),
    reaches: 'Kit',
    game: withAudience('pack', { members: ({ me }) => me.known.map(({ seat }) => seat) }),
  },
  'a graveyard of all who were ever killed': {
    twin: twinAbout('the graveyard'),
    reaches: 'Ivy',
    game: withAudience('graveyard', {
      members: othersWhere(({ place, drone }) => place === 'dead' || drone),
    }),
  },
  'a diary that is one book for all': {
    twin: twinAbout('a diary'),
    reaches: 'Max',
    game: withAudience('diary', { reach: 'room' }),
  },
  'a phone that rings for the pack alone': {
    twin: twinAbout('nobody can whisper'),
    reaches: lockScreenOf('Kit'),
    game: withAudience('pack', { isSecret: () => false }),
  },
  'a phone that rings for the Medium alone': {
    twin: Object.entries(ofTheCast).find(([name]) => name.startsWith('who the Medium is'))[1],
    reaches: lockScreenOf('Hal'),
    game: withAudience('graveyard', { isSecret: () => false }),
  },
  'a preview that differs for a carrier': {
    twin: acrossDawn['infecting the Priest or a Citizen'],
    reaches: lockScreenOf('Lou'),
    game: (game) => ({
      ...game,
      view: (state, viewer) => ({ ...game.view(state, viewer), state }),
      wording: {
        ...game.wording,
        cardAlert: ({ state }, seat) => (state.players[seat].infected ? 'hurry!' : 'good morning.'),
      },
    }),
  },
};

test.each(Object.entries(LEAKS))('twin runs catch %s', async (_how, leak) => {
  expect(leaked(leak.twin, await differences(leak.twin, leak))).toContain(leak.reaches);
});

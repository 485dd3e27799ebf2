import assert from 'node:assert/strict';
import { anyWording } from '../support/any-wording.ts';

const wasAnswered = ({ answers: [answer] }, wording) => wording.test(answer?.text ?? '');
const [JOINED, LEFT] = [anyWording('joined'), anyWording('you-have-left')];
const isSeated = (press) => press.label === 'Join' && wasAnswered(press, JOINED);

const pressed =
  (label, wording) =>
  ({ presses }) =>
    [...presses.values()].filter((press) => press.label === label && wasAnswered(press, wording));

const written =
  (audience) =>
  ({ world, gameId }) =>
    world.sqlite
      .prepare('select id from messages where game_id = ? and audience = ?')
      .all(gameId, audience);

const counted =
  (matches) =>
  ({ presses, attempts }, steps) =>
    steps.filter(({ interactionId: id }) => matches({ ...presses.get(id), ...attempts.get(id) }));

/** Somebody who finds no button does nothing, and no check would notice. So what came off is counted. */
export const DEEDS = {
  'tables filled': pressed('Fill the table', anyWording('practice-several-sat-down')),
  "practice players' seats taken": ({ presses }) =>
    [...presses.values()].filter((press) => press.isFull && isSeated(press)),
  'dawns brought from the board': counted(({ endsTurn }) => endsTurn),
  'turns sat out': counted(({ move }) => move?.verb === 'sit-out'),
  'seats handed over': counted(({ handsOver }) => handsOver),
  'hosting handed over': pressed('Accept', anyWording('you-are-host')),
  whispers: written('whisper'),
  'diary entries': written('diary'),
  'graveyard messages': written('graveyard'),
  'looks at More': pressed('More', /### /),
  'looks at My record': pressed('My record', anyWording('record-so-far', 'record-at-end')),
  'looks at Mute': pressed('Mute', anyWording('mute-explained')),
  'looks at Players': pressed('Players', anyWording('village-place-free')),
  'looks at the story': pressed('Story so far', anyWording('story-of')),
};

export function countDeeds(party, steps) {
  return Object.fromEntries(
    Object.entries(DEEDS).map(([name, find]) => [name, find(party, steps).length]),
  );
}

/** A seat is taken and handed over as its receipt says, and `Bring dawn` ends only its own turn. */
export function checkPresses({ presses }, { game, details }, steps) {
  const hasTriedToLeave = (person) =>
    [...presses.values()].some((press) => press.person === person && press.label === 'Leave');
  for (const [id, press] of presses) {
    const { person, answers, isUndone, endsTurn, handsOver } = press;
    if (isUndone) continue;
    if (isSeated(press) && !hasTriedToLeave(person)) {
      const seats = details.players.filter(({ userId }) => userId === person.id);
      assert.equal(seats.length, 1, 'Somebody who joined does not have one seat');
    }
    if (!endsTurn && !handsOver) continue;
    const inputs = steps.filter(({ interactionId }) => interactionId === id);
    for (const { before } of endsTurn ? inputs : [])
      assert.equal(game.step(before), endsTurn, 'Bring dawn ended a later turn');
    if (handsOver && answers.length > 0) {
      const expected = Number(wasAnswered(press, LEFT));
      assert.equal(inputs.length, expected, 'A hand-over and its answer differ');
    }
  }
}

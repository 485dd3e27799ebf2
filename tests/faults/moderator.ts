import assert from 'node:assert/strict';
import { inLanguage, say } from '../../src/engine/words/say.ts';
import { anyWording } from '../support/any-wording.ts';

/** Now and then a moderator removes one person's words from a finished game. */
export async function moderate(party) {
  const { world, moderator, arrivals } = party;
  if (!world.isStormy || !world.random.chance(0.2)) return;
  const result = arrivals.findLast(({ buttons }) => buttons.includes('Recap'));
  const recap = await party.pressButton(moderator, result, 'Recap');
  const choice = await party.pressButton(moderator, recap, 'Remove words');
  const [menu] = choice?.menus ?? [];
  const players = menu?.options.filter((one) => one.value !== 'title') ?? [];
  if (players.length === 0) return;
  const { value } = world.random.pick(players);
  const { userId } = world.stored(party.gameId).details.players[Number(value)];
  const question = await party.press(moderator, choice, menu.custom_id, [value]);
  const answer = await party.pressButton(moderator, question, 'Confirm');
  if (answer && anyWording('remove-receipt').test(answer.text)) party.silenced.add(userId);
}

/** A removal with a receipt holds, also after a restore. Returns how many there were. */
export function checkRemovals({ world, gameId, silenced }) {
  const { players } = world.stored(gameId).details;
  const diaries = world.sqlite.prepare(
    'select text from messages where game_id = ? and writer_id = ? and is_diary',
  );
  for (const userId of silenced) {
    const { name } = players.find((player) => player.userId === userId);
    assert.match(name, anyWording('player-in-seat'), 'A removed name is back');
    assert.deepEqual(diaries.all(gameId, userId), [], 'A removed diary is back');
  }
  return silenced.size;
}

/** A restore can bring a removal back into the middle of a game, whose news then has two names for a seat. */
export function withFirstNames({ world, gameId, players }, text) {
  const renamed = inLanguage(world.store.games.languageOf(gameId) ?? 'en', () =>
    say('player-in-seat', { number: '(\\d+)' }),
  );
  return text.replace(new RegExp(renamed, 'g'), (_, seat) => {
    const { userId } = world.stored(gameId).details.players[seat - 1];
    return players.find(({ id }) => id === userId).name;
  });
}

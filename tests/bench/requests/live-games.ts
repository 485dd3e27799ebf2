// Mission Vote and After Hours from their first board, for the seeding and the timed run alike.
// `table` has the `players`, the current `board()`, `time` for a press and `pass` for a clock.

import { SECOND } from '../../../src/engine/time/time.ts';

export const AFTER_HOURS_SETTINGS = { 'trigger-seconds': 5 };
/** The window for triggers, and the lead-in. */
const SHORT_CLOCK = 5 * SECOND;

async function proposeAndVote({ players, board, time }, order, vote) {
  const proposing = await board();
  const proposer = players.find(({ name }) => proposing.text.includes(`**${name}**, choose`));
  const team = order.slice(0, proposing.menus[0].min_values);
  const names = team.map(({ name }) => name);
  await time('Mission Vote: Team', () => proposer.pick('Team', names, proposing), /You picked/);
  const ballot = await board();
  for (const player of players) {
    await time(`Mission Vote: ${vote}`, () => player.press(vote, ballot), new RegExp(vote));
  }
  return team;
}

/** Only the first mission fails, so all three run. */
export async function playMissionVote(table, { rejectsFirstTeam = false } = {}) {
  const { players, board, time } = table;
  const first = await board();
  let blocker = null;
  for (const player of players) {
    const card = await time('Mission Vote: My card', () => player.press('My card', first));
    if (card.text.includes('You are a Blocker')) blocker = player;
  }
  const order = [blocker, ...players.filter((player) => player !== blocker)];
  if (rejectsFirstTeam) await proposeAndVote(table, order, 'No');
  for (const mission of [1, 2, 3]) {
    const team = await proposeAndVote(table, order, 'Yes');
    const slips = await board();
    for (const player of team) {
      const slip = mission === 1 && player === blocker ? 'Fail' : 'Pass';
      await time(`Mission Vote: ${slip}`, () => player.press(slip, slips), /slip/);
    }
  }
}

/** Ten, with an Informant. The Helpers win three missions, and then everybody guesses. */
export async function playWithInformant(table) {
  const { players, board, time } = table;
  for (const _mission of [1, 2, 3]) {
    const team = await proposeAndVote(table, players, 'Yes');
    const slips = await board();
    for (const player of team)
      await time('Mission Vote: Pass', () => player.press('Pass', slips), /slip/);
  }
  const guessing = await board();
  for (const [seat, player] of players.entries()) {
    const { name } = players.at(seat - 1);
    await time(
      'Mission Vote: Informant',
      () => player.pick('Informant', name, guessing),
      /Your pick/,
    );
  }
}

async function openCards({ players, board, time }) {
  const shown = await board();
  const cards = [];
  for (const player of players) {
    cards.push(await time('After Hours: My card', () => player.press('My card', shown)));
  }
  return cards;
}

/** Up to the start of the round's clock. `pickTrigger` gets the first player's card. Resolves with the Detective. */
export async function prepareRound(table, pickTrigger) {
  const cards = await openCards(table);
  await pickTrigger?.(cards[0]);
  await table.pass(SHORT_CLOCK);
  await openCards(table);
  await table.pass(SHORT_CLOCK);
  return table.players[cards.findIndex(({ text }) => text.includes('You are the Detective'))];
}

/** `answerOf` gives the label that a player presses. */
export async function holdBallot({ players, board, time }, call, answerOf) {
  const playing = await board();
  await time(`After Hours: ${call}`, () => players[0].press(call, playing), /call/i);
  const ballot = await board();
  for (const player of players) {
    const answer = () => player.press(answerOf(player), ballot);
    const question = await time(`After Hours: ${call}, an answer`, answer, /Confirm/);
    await time(`After Hours: ${call}, Confirm`, () => player.press('Confirm', question), /answer/i);
  }
}

export function holdVote(table, suspect) {
  const other = table.players.find((player) => player !== suspect);
  return holdBallot(table, 'Call vote', (player) => (player === suspect ? other : suspect).name);
}

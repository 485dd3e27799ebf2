import { OPEN_CARD } from '../../src/engine/contract/choices.ts';
import { ALL_LANGUAGES } from '../../src/engine/words/languages.ts';
import { seatOf } from '../../src/referee/table/table.ts';
import { stepIn } from './party.ts';

/** One beat of a running game. People peek to choose a move, and make it with what they were sent. */
export async function play(party, table) {
  const { random } = party.world;
  const acts = party.players.map(async (person) => {
    const seat = seatOf(table, person.id);
    if (seat === null || !random.chance(0.7)) return;
    if (random.chance(0.01))
      await party.command(person, '/me language', { set: random.pick([null, ...ALL_LANGUAGES]) });
    const { game, state } = table;
    const isDrifter = person === party.drifter;
    if (isDrifter && person.card && game.season.offersHandOver(game.view(state, seat))) {
      await handSeatOver(party, person);
      return;
    }
    const move = isDrifter ? sitOut(table, seat) : chooseMove(table, seat, random);
    if (!move) return;
    const choice = game.choices(game.view(state, seat)).find(({ verb }) => verb === move.verb);
    await makeMove(party, person, seat, move, choice);
  });
  await Promise.all(acts);
}

function sitOut({ game, state }, seat) {
  return game.view(state, seat).me.card === null && { verb: 'sit-out' };
}

async function handSeatOver(party, person) {
  const more = await party.pressButton(person, person.card, 'More');
  const question = await party.pressButton(person, more, 'Hand my seat over');
  await party.pressButton(person, question, 'Confirm', { handsOver: true });
}

function chooseMove({ game, state }, seat, random) {
  const view = game.view(state, seat);
  const sensible = game.practiceMoves(view, random);
  if (sensible.length > 0) return random.pick(sensible);
  // A practice player never calls a vote, starts a round or changes its mind.
  const buttons = game.choices(view).filter(({ kind }) => kind === 'option');
  const whim = game.id === 'after-hours' ? 0.6 : 0.02;
  return buttons.length > 0 && random.chance(whim) && { verb: random.pick(buttons).verb };
}

async function makeMove(party, person, seat, move, choice) {
  const board = party.boardInSight();
  const own = choice?.isUnderMore
    ? await party.pressButton(person, person.card, 'More')
    : person.card;
  const found = move.verb !== OPEN_CARD && (controlFor(move, board) ?? controlFor(move, own));
  if (!found) {
    const opening = { seat, move: { verb: OPEN_CARD } };
    await party.pressButton(person, board, 'My card', { attempt: opening });
    return;
  }
  const { on, customId, values } = found;
  const attempt = { seat, move, step: stepIn(customId) };
  if (choice?.sealed) await pickAndConfirm(party, person, found, attempt, choice);
  else {
    const answer = await party.press(person, on, customId, values, attempt);
    await party.pressButton(person, answer, 'Confirm', { attempt });
  }
}

/** Some change their mind and confirm either pick, and some forget to confirm. */
async function pickAndConfirm(party, person, { on }, attempt, { among }) {
  const { random } = party.world;
  const afterthought = { ...attempt.move, seats: [random.pick(among)] };
  const questions = [];
  for (const move of random.chance(0.3) ? [attempt.move, afterthought] : [attempt.move]) {
    const { customId, values } = controlFor(move, on) ?? {};
    if (!customId) continue;
    const pick = { ...attempt, move: { ...move, unconfirmed: true } };
    questions.push({ move, asked: await party.press(person, on, customId, values, pick) });
  }
  if (random.chance(0.2)) return;
  const { move, asked } = random.pick(questions);
  await party.pressButton(person, asked, 'Confirm', { attempt: { ...attempt, move } });
}

function controlFor({ verb, seats, text }, on) {
  const named = seats?.length === 0 ? ['nobody'] : seats?.map(String);
  const wanted = text === undefined ? (named ?? []) : [text];
  for (const { custom_id: customId, options } of on?.controls ?? []) {
    const [, , use, itsVerb, source] = customId.split(':');
    if (itsVerb !== verb || use === 'write') continue;
    if (!options && source === wanted[0]) return { on, customId, values: [] };
    if (options && wanted.every((value) => options.some((option) => option.value === value))) {
      return { on, customId, values: wanted };
    }
  }
  return undefined;
}

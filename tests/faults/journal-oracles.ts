import assert from 'node:assert/strict';
import { OPEN_CARD } from '../../src/engine/contract/choices.ts';
import { Play } from '../../src/engine/contract/play.ts';
import { MINUTE, SECOND } from '../../src/engine/time/time.ts';
import { infoOf } from '../../src/referee/table/table.ts';
import { RECEIPT } from './world.ts';

/**
 * Plays the journal through the rules alone, which must arrive at the stored snapshot. Returns each
 * input with the state before it, and the words of all the news.
 */
export function replay(world, table, { hadEnded }) {
  const { game, details } = table;
  const rows = world.sqlite.prepare(
    'select * from journal natural join journal_context where game_id = ? order by id',
  );
  const steps = [];
  const news = [];
  let state = null;
  const take = (change) => {
    state = change.state;
    news.push(...(change.news ?? []).map((one) => game.wording.news(one, infoOf(table)).text));
  };

  for (const row of rows.all(table.id)) {
    const { interaction_id: interactionId, at, entry, seed, restores, is_dealt: isDealt } = row;
    const play = new Play(game, seed);
    const { inputs } = JSON.parse(entry);
    if (isDealt && state === null) {
      take(
        play.setUp({ seats: details.players.length, settings: details.settings, first: null }, at),
      );
    }
    for (const input of inputs) {
      steps.push({ interactionId, at, input, restores, before: state });
      take(play.apply(state, input, input.at ?? at));
    }
  }
  const stored = JSON.parse(world.store.snapshots.get(table.id).state);
  assert.deepEqual(stored, JSON.parse(JSON.stringify(state)), 'The journal and snapshot differ');
  assert.ok(hadEnded || game.outcome(state), 'The game was given up instead of played to its end');
  return { steps, news };
}

/** Compares what people pressed and were told with what was counted. Returns the receipts. */
export function checkMoves({ attempts }, { game, details }, steps) {
  const counted = new Set();
  const latestPicks = new Map();
  for (const { interactionId, input, restores, before } of steps) {
    if (input.type !== 'move' || details.players[input.seat].practice) continue;
    const attempt = attempts.get(interactionId);
    assert.ok(attempt, 'A move counted that nobody made');
    assert.ok(!counted.has(attempt), 'A move counted twice');
    counted.add(attempt);
    assert.equal(restores, attempt.restores, 'A control from before a restore counted');
    assert.deepEqual(input, { type: 'move', seat: attempt.seat, move: attempt.move });
    if (input.move.verb === OPEN_CARD) continue;
    assert.equal(game.step(before), attempt.step, 'A move counted for a later step');
    const voter = `${attempt.step} ${input.seat}`;
    const { unconfirmed, seats } = input.move;
    if (unconfirmed) latestPicks.set(voter, seats);
    else if (latestPicks.has(voter))
      assert.deepEqual(seats, latestPicks.get(voter), 'A pick was confirmed after a later one');
  }

  let receipts = 0;
  for (const attempt of attempts.values()) {
    const [answer] = attempt.answers;
    // Without an answer it may have counted or not, and opening a card has no receipt. A restore
    // undoes what came after its backup.
    if (!answer || attempt.isUndone || attempt.move.verb === OPEN_CARD) continue;
    // The question is the receipt of a pick.
    const isAsked = attempt.move.unconfirmed && answer.buttons.includes('Confirm');
    if (isAsked || answer.text.includes(RECEIPT)) {
      assert.ok(counted.has(attempt), 'A move with a receipt did not count');
      receipts++;
    } else {
      assert.ok(!counted.has(attempt), `A refused move counted: ${answer.text}`);
    }
  }
  return receipts;
}

/** No deadline is met early, and a Village has one dawn for each turn. Returns the dawns. */
export function checkDawns(world, { id, game }, steps) {
  for (const { at, input, before } of steps) {
    if (input.type !== 'deadline') continue;
    assert.ok(at >= (game.deadline(before) ?? Number.NaN), 'A deadline was met before its time');
  }
  if (game.id !== 'village') return 0;
  const dawns = [...world.store.records.facts(id)].flat().filter(({ event }) => event === 'dawn');
  const { turn, ending } = JSON.parse(world.store.snapshots.get(id).state);
  const resolved = ending === null || ending === 'draw-called' ? turn - 1 : turn;
  assert.deepEqual(
    dawns.map((dawn) => dawn.turn),
    Array.from({ length: resolved }, (_, index) => index + 1),
    'A dawn did not resolve exactly once',
  );
  return resolved;
}

/** No timer of the simulated tables is longer than three minutes. */
const FURTHEST_DEADLINE = 4 * MINUTE;

/** A dawn stays as announced when the clock goes back a little, and one turn can meet several. */
function smallSetbacksOfTurn({ sqlite }, { id, game }) {
  if (game.id !== 'village') return 0;
  const inputs = sqlite
    .prepare('select entry from journal where game_id = ? order by id')
    .pluck()
    .all(id)
    .flatMap((entry) => JSON.parse(entry).inputs);
  return inputs
    .slice(inputs.findLastIndex(({ type }) => type === 'deadline') + 1)
    .filter(({ type }) => type === 'outage')
    .map(({ from, until }) => from - until)
    .filter((setback) => setback > 0 && setback < FURTHEST_DEADLINE)
    .reduce((sum, setback) => sum + setback, 0);
}

/** Once the bot has noticed a jump of its clock, the next deadline is near and will be woken for. */
export function checkDeadline({ store, machine, time }, table) {
  const { game, state, status, details, outageFrom, wakeAt } = table;
  const hasNoticed = Math.abs(machine.now - machine.process.store.heartbeat.latest()) <= 5 * SECOND;
  if (!hasNoticed || outageFrom !== null || status !== 'running' || details.play.pause !== null)
    return 0;
  // A press settles a game too, so a scheduler that sleeps need not leave one stuck.
  // A resume or a restore can leave a game due since long before, and the scheduler needs a moment.
  const changedAt = store.sqlite
    .prepare('select at from journal where game_id = ? order by id desc limit 1')
    .pluck()
    .get(table.id);
  const isOnTime = Math.max(wakeAt, changedAt) > machine.now - 20 * SECOND;
  // A disk that fills again and again can let heartbeats through, and fail every larger commit.
  const isDiskFailing = time.now - machine.lastFailedWriteAt <= 3 * SECOND;
  assert.ok(isOnTime || isDiskFailing, 'A game is overdue');
  const deadline = game.deadline(state);
  if (deadline === null) return 0;
  if (details.play.countdown?.isShown === false) {
    assert.ok(store.boards.outdated(table.id), 'A deadline waits for a board that is not coming');
    return 1;
  }
  const left = deadline - machine.now;
  assert.ok(
    left <= FURTHEST_DEADLINE || left - smallSetbacksOfTurn(store, table) <= FURTHEST_DEADLINE,
    `A deadline is out of reach: ${game.id}, in ${left} ms`,
  );
  assert.ok(wakeAt <= deadline, 'A deadline will not be woken for');
  return 1;
}

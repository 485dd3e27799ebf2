import assert from 'node:assert/strict';
import { seatOf } from '../../src/referee/table/table.ts';
import { Inbox } from '../../src/referee/talk/inbox.ts';
import { anyWording } from '../support/any-wording.ts';

const PLAYERS_TO_A_TALKER = 10;
const SENT = anyWording('message-sent', 'message-sent-to');
const DIARY_SAVED = anyWording('diary-saved');

export function chat(party, table) {
  const length = Math.ceil(party.players.length / PLAYERS_TO_A_TALKER);
  return Promise.all(Array.from({ length }, () => talkOnce(party, table)));
}

/** Now and then somebody writes to an audience of theirs, reads their messages, notes or record, or mutes a writer. */
async function talkOnce(party, table) {
  const { world, players } = party;
  const { random } = world;
  const person = random.pick(players);
  if (!table.game.talk || !person.card || !random.chance(0.1)) return;
  const seat = seatOf(table, person.id);
  if (seat === null) return;
  if (random.chance(0.15)) {
    const more = await party.pressButton(person, person.card, 'More');
    await party.pressButton(person, more, random.pick(['My record', 'Older notes']));
    return;
  }
  const on = await party.pressButton(person, person.card, 'Messages');
  if (random.chance(0.3)) {
    const choice = await party.pressButton(person, on, 'Mute');
    const [menu] = choice?.menus ?? [];
    if (menu) await party.press(person, choice, menu.custom_id, [random.pick(menu.options).value]);
    return;
  }
  const { audiences } = Inbox.of(world.store, table, seat);
  const { label, reach } = random.pick(audiences);
  const form = await party.pressButton(person, on, label());
  if (form?.kind !== 'form') return;
  const offered = form.body.components.flatMap(({ component }) => component?.options ?? []);
  const to = offered.length > 0 ? [random.pick(offered).value] : [];
  const text = reach === 'diary' && random.chance(0.3) ? '' : `Text\n${world.nextId()}`;
  await party.submit(person, on, form.body.custom_id, to, text);
}

/** Each text with a receipt is stored once, and no refused one is. Returns the receipts. */
export function checkMessages({ world, gameId, texts }) {
  const stored = world.sqlite
    .prepare('select text from messages where game_id = ?')
    .pluck()
    .all(gameId);
  assert.equal(new Set(stored).size, stored.length, 'A message was stored twice');
  let receipts = 0;
  for (const { text, answers, isUndone } of texts.values()) {
    const [answer] = answers;
    // A diary's entry gives way to a later one of its turn.
    if (!answer || isUndone || DIARY_SAVED.test(answer.text)) continue;
    const wasSent = SENT.test(answer.text);
    assert.equal(stored.includes(text), wasSent, `A message and its answer differ: ${answer.text}`);
    receipts += Number(wasSent);
  }
  return receipts;
}

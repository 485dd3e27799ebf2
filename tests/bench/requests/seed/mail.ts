import { boxOf } from '../../../../src/referee/talk/inbox.ts';
import { repeatMessages } from './copies.ts';

const WORDS = 'I doubt the miller, who was up before dawn & said *nothing* about it. ';

export const prose = (length) => `${WORDS.repeat(length / WORDS.length + 1).slice(0, length - 1)}.`;

/** A diary entry and unread whispers from everybody in each turn but this one, which stays free. */
export function fillMail(store, { id: gameId, details: { players }, state }, { whispers, length }) {
  for (const [seat, { userId: writerId }] of players.entries()) {
    const message = { gameId, turn: 1, seat, writerId, toHandovers: 0, text: prose(length) };
    const entry = { ...message, audience: 'diary', toSeat: null, isDiary: true };
    store.messages.add(entry, [boxOf.person(writerId)], []);
    for (let sent = 1; sent <= whispers; sent++) {
      const toSeat = (seat + sent) % players.length;
      const whisper = { ...message, audience: 'whisper', toSeat, isDiary: false };
      store.messages.add(whisper, [seat, toSeat].map(boxOf.seat), [toSeat]);
    }
  }
  const laterTurns = Array.from({ length: state.turn - 2 }, (_, index) => index + 2);
  repeatMessages(store.sqlite, gameId, laterTurns);
}

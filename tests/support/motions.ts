export const daily = { schedule: 'daily', timezone: 'UTC' };
export const isOpen = (room) => room.board().text.includes('moves to');
export const notice = (room) =>
  room.channel().findLast(({ text }) => text.includes('It passes once'));
export const dawnAt = (room) => room.table().state.clock.dawnAt;

export const daily = { schedule: 'daily', timezone: 'UTC' };

export const isOpen = (room) => room.table()?.details.motions.open.length > 0;
/** The latest notice of a motion that can still be answered in the channel. */
export const notice = (room, channelId) =>
  room.channel(channelId).findLast(({ buttons }) => buttons.includes('Withdraw'));
export const dawnAt = (room) => room.table().state.clock.dawnAt;

/** These people press `Agree` in turn, for as long as the motion is open. */
export async function agree(room, people) {
  for (const person of people) if (notice(room)) await person.press('Agree', notice(room));
}

export async function object(room, people) {
  for (const person of people) await person.press('Object', notice(room));
}

import { BYSTANDERS, village } from '../cast.ts';

export const berlin = (kind, hour = 18, minute = 0) => ({
  kind,
  hour,
  minute,
  zone: 'Europe/Berlin',
});
export const every = (minutes) => ({ kind: 'minutes', minutes });
export const MANUAL = { kind: 'manual' };

/** Times are written in UTC, such as '2027-03-01 17:00'. That day is a Monday. */
export const utc = (time) => Date.parse(`${time.replace(' ', 'T')}Z`);

export function started(schedule, time = '2027-03-01 00:00') {
  return village({ w1: 'werewolf', ...BYSTANDERS }, { schedule }, { now: utc(time) });
}

export function dawnOf(table) {
  const { dawnAt } = table.view();
  return dawnAt && new Date(dawnAt).toISOString().slice(0, 16).replace('T', ' ');
}

export function at(table, time) {
  table.now = utc(time);
  return table;
}

/** Lets the reminder and the dawn come by themselves. */
export function sleep(table) {
  const turn = table.view().turn;
  table.pick('c1 sit-out');
  while (table.view().turn === turn) table.reachDeadline();
  return table;
}

import { shownZone } from '../../../engine/calendar/offsets.ts';
import { counted, listed, timestamp } from '../../../engine/text.ts';
import { DEALT_ROLES, type DealtRole } from '../roles.ts';
import type { Schedule, Settings } from '../settings.ts';
import type { Census } from '../view.ts';
import { ROLE_NAMES } from './terms.ts';

export function describeSettings(settings: Settings): string[] {
  return [
    describeSchedule(settings.schedule),
    ...houseRules(settings),
    `Werewolves: ${settings.werewolves ?? 'set by the number of players'}`,
  ];
}

export function houseRules({ suspicion, injuries, rolesOnDeath }: Settings): string[] {
  return [`Suspicion: ${suspicion}`, `Injuries: ${injuries}`, `Roles on death: ${rolesOnDeath}`];
}

export function describeSchedule(schedule: Schedule): string {
  if (schedule.kind === 'manual') return 'Dawn: manual';
  if (schedule.kind === 'minutes') return `Dawn: every ${counted(schedule.minutes, 'minute')}`;
  const time = [schedule.hour, schedule.minute].map((part) => String(part).padStart(2, '0'));
  return `Dawn: ${schedule.kind} at ${time.join(':')}, \`${shownZone(schedule.zone)}\` time`;
}

export function describeCensus(census: Census): string {
  const dealt = DEALT_ROLES.filter((role) => census[role] > 0);
  return listed(dealt.map((role) => headcount(role, census[role])));
}

function headcount(role: DealtRole, count: number): string {
  if (role === 'werewolf') return counted(count, 'Werewolf', 'Werewolves');
  return counted(count, ROLE_NAMES[role]);
}

export function when(time: number): string {
  return `${timestamp(time, 'F')} (${timestamp(time, 'R')})`;
}

export function nextDawn(dawnAt: number | null): string {
  return dawnAt === null
    ? 'Dawn comes when the host uses `/host end-turn`.'
    : `Dawn is ${when(dawnAt)}.`;
}

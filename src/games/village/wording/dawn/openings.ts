import { at } from '../../../../engine/seats.ts';
import { say } from '../../../../engine/words/say.ts';
import type { Report } from '../../news.ts';

/** The gravest thing that a dawn made public. No line may hint at more than that. */
export const MORNINGS = [
  'end',
  'risen',
  'many-dead',
  'found-dead',
  'executed',
  'freed',
  'imprisoned',
  'injured',
  'retired',
  'calm',
] as const;
type Morning = (typeof MORNINGS)[number];

export function openingsOf(morning: Morning): string[] {
  return say(`village-morning-${morning}`).split('\n');
}

/** The lines of a kind take turns, and villages of different sizes start at different ones. */
export function openingLine(report: Report): string {
  const openings = openingsOf(kindOf(report));
  return at(openings, (report.turn + report.villagers.length) % openings.length);
}

function kindOf(report: Report): Morning {
  if (report.ending !== null) return 'end';
  if (report.risen.length > 0) return 'risen';
  if (report.executed.length + report.foundDead.length > 1) return 'many-dead';
  if (report.foundDead.length > 0) return 'found-dead';
  const kinds = ['executed', 'freed', 'imprisoned', 'injured', 'retired'] as const;
  return kinds.find((kind) => report[kind].length > 0) ?? 'calm';
}

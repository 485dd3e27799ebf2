import { commaSeparated } from '../text/text.ts';
import { say } from '../words/say.ts';
import type { Fact } from './facts.ts';
import { type Headline, NO_WINNER, RESET, type SeatRole } from './outcome.ts';

/** Words by id. */
export type Names = Readonly<Record<string, string>>;

/** The words for the ids that a game stores. They are plain text, since exports carry them too. */
export interface Terms {
  readonly sides: Names;
  readonly roles: Names;
  readonly marks?: Names;
  /** It is never asked about `NO_WINNER` or `RESET`. */
  headline(headline: Headline): string;
  /** Whether those who did not win have lost. Without it they always have. */
  hasLosers?(headline: Headline): boolean;
  /** A fact's `detail` and `counts` in words. Without it, exports carry `detail` as it is. */
  detail?(fact: Fact): string | undefined;
}

/** An id that has lost its name is shown as it is, so that an old record still opens. */
export function nameOf(names: Names, id: string): string {
  return names[id] ?? id;
}

export function headlineText(terms: Terms, headline: Headline): string {
  if (headline.id === NO_WINNER.id) return say('no-winner');
  return headline.id === RESET.id ? say('reset-no-winner') : terms.headline(headline);
}

export function roleName({ roles }: Terms, { role, was }: Pick<SeatRole, 'role' | 'was'>): string {
  const name = nameOf(roles, role);
  return was === undefined ? name : say('role-that-was', { role: name, was: nameOf(roles, was) });
}

export function markNames(terms: Terms, { marks }: SeatRole): string[] {
  return marks.map((mark) => nameOf(terms.marks ?? {}, mark));
}

export function roleWithMarks(terms: Terms, held: SeatRole): string {
  return commaSeparated([roleName(terms, held), ...markNames(terms, held)]);
}

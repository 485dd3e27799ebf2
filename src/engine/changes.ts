import type { Change } from './game.ts';

/** Tells what led to a change ahead of the change's own news and facts. */
export function precededBy<State, News>(
  cause: Pick<Change<State, News>, 'news' | 'facts'>,
  change: Change<State, News>,
): Change<State, News> {
  return {
    ...change,
    news: [...(cause.news ?? []), ...(change.news ?? [])],
    facts: [...(cause.facts ?? []), ...(change.facts ?? [])],
  };
}

import { at } from '../../engine/seats.ts';
import { lines } from '../../engine/text/text.ts';
import { quoted } from '../../engine/text/typed-lines.ts';
import type { Context } from '../table/action.ts';
import type { Draft } from '../table/draft.ts';
import { bold, holdersOf, namesOf } from '../table/table.ts';

/** The rules name the seats, since talk never reaches them. */
export function publishLastWords({ stored }: Context, draft: Draft): void {
  const { table } = draft;
  for (const seat of draft.lastWordsOwed.splice(0)) {
    const [writerId] = holdersOf(table, [seat]);
    const entry =
      writerId && stored.messages.latestDiaryEntry({ gameId: table.id, seat, writerId });
    if (!entry) continue;
    const heading = `📓 The last words of ${bold(at(namesOf(table), seat))}:`;
    // A copy in the story would outlast `Remove words` and `/me forget`.
    draft.announce(() => ({ text: lines(heading, quoted(entry.text)), story: null }));
  }
}

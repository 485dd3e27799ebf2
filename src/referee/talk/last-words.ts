import { at } from '../../engine/seats.ts';
import { lines } from '../../engine/text/text.ts';
import { quoted } from '../../engine/text/typed-lines.ts';
import { say } from '../../engine/words/say.ts';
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
    // A copy in the story would outlast `Remove words` and `/me forget`.
    draft.announce(() => ({
      text: lines(say('last-words', { name: bold(at(namesOf(table), seat)) }), quoted(entry.text)),
      story: null,
    }));
  }
}

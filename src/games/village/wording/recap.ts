import { type Account, type Entry, holdersBySeat } from '../../../engine/account.ts';
import { at, type Seat } from '../../../engine/seats.ts';
import type { TableInfo } from '../../../engine/table-info.ts';
import type { DiaryEntry } from '../../../engine/talk.ts';
import { roleName } from '../../../engine/terms.ts';
import { counted, escapeMarkdown, lines, named, paragraphs } from '../../../engine/text.ts';
import { isEvent } from '../facts.ts';
import { describeAs, describePending } from './facts.ts';
import { type Guesser, rankGuessers, sharperFirst } from './guessers.ts';
import { describeDetail, terms } from './terms.ts';

export function recap(
  account: Account,
  info: TableInfo,
  diaries: readonly DiaryEntry[] = [],
): string[] {
  const byTurn = new Map<number, Entry[]>();
  for (const fact of account.entries) {
    if (fact.turn === 0) continue;
    const ofTurn = byTurn.get(fact.turn) ?? [];
    ofTurn.push(fact);
    byTurn.set(fact.turn, ofTurn);
  }
  const written = new Map<number, string[]>();
  for (const { turn, writer, text } of diaries) {
    if (!byTurn.has(turn)) byTurn.set(turn, []);
    const entry = `📓 **${info.name(writer)}** wrote: ${escapeMarkdown(text)}`;
    written.set(turn, [...(written.get(turn) ?? []), entry]);
  }
  const guessers = rankGuessers(account.entries);
  return [
    castChapter(account, info),
    ...[...byTurn]
      .sort(([one], [other]) => one - other)
      .map(([turn, ofTurn]) =>
        paragraphs(turnChapter(turn, ofTurn, info), ...(written.get(turn) ?? [])),
      ),
    ...(guessers.length > 0 ? [guessChapter(guessers, info)] : []),
  ];
}

function castChapter(account: Account, info: TableInfo): string {
  const offices = account.entries.filter((fact) => isEvent(fact, 'office'));
  return lines(
    '### The cast',
    ...holdersBySeat(account).map((holders, seat) => {
      const held = offices
        .filter(({ actor }) => actor === holders[0])
        .map((office) => `first ${describeDetail(office)}`);
      const names = holders.map((holder) => info.name(holder)).join(', then ');
      const role = roleName(terms, at(account.holders, seat));
      return `\`${seat + 1}\` ${names}: ${[role, ...held].join(', ')}`;
    }),
  );
}

function turnChapter(turn: number, facts: readonly Entry[], info: TableInfo): string {
  const resolved = facts.some((fact) => isEvent(fact, 'dawn'));
  const story = [
    ...facts.filter((fact) => !isEvent(fact, 'dawn', 'result')),
    ...facts.filter((fact) => isEvent(fact, 'result')),
  ];
  const sentences = gatherAlike(story).map(
    ({ fact, actors }) =>
      `- ${(fact.pending ? describePending : describeAs)(named(actors, info), fact, info)}`,
  );
  return lines(
    resolved ? `### Turn ${turn}` : `### Turn ${turn}, which never saw its dawn`,
    sentences.length > 0 ? lines(...sentences) : 'Nobody stirred.',
  );
}

/** Those who did the same thing to the same player share a sentence. */
function gatherAlike(facts: readonly Entry[]): { fact: Entry; actors: Seat[] }[] {
  const groups = new Map<string, { fact: Entry; actors: Seat[] }>();
  facts.forEach((fact, index) => {
    const shared = fact.target !== undefined || isEvent(fact, 'sit-out');
    const key = shared ? `${fact.event} ${fact.target} ${fact.detail}` : String(index);
    const group = groups.get(key) ?? { fact, actors: [] };
    if (fact.actor !== undefined) group.actors.push(fact.actor);
    groups.set(key, group);
  });
  return [...groups.values()];
}

function guessChapter(guessers: readonly Guesser[], info: TableInfo): string {
  return lines(
    '### The guesses of the dead',
    ...guessers.map((guesser) => {
      const rank = 1 + guessers.findIndex((other) => sharperFirst(other, guesser) === 0);
      const tries = counted(guesser.right + guesser.wrong, 'guess', 'guesses');
      // Discord renumbers a markdown list, which would hide a shared place.
      return `**${rank}.** ${info.name(guesser.seat)}: ${guesser.right} right of ${tries}`;
    }),
  );
}

import { type Account, type Entry, holdersBySeat } from '../../../../engine/contract/account.ts';
import type { TableInfo } from '../../../../engine/contract/table-info.ts';
import type { Diaries, DiaryEntry } from '../../../../engine/contract/talk.ts';
import { markNames, roleName } from '../../../../engine/contract/terms.ts';
import type { RecapChapter } from '../../../../engine/contract/wording.ts';
import { groupBy } from '../../../../engine/lists.ts';
import { at, type Seat } from '../../../../engine/seats.ts';
import { commaSeparated, lines, paragraphs } from '../../../../engine/text/text.ts';
import { quoted } from '../../../../engine/text/typed-lines.ts';
import { say } from '../../../../engine/words/say.ts';
import { isEvent } from '../../facts.ts';
import { describeAs, describePending } from '../facts.ts';
import { describeDetail, terms } from '../terms.ts';
import { describeScore, type Guesser, rankGuessers, sharperFirst } from './guessers.ts';

export function recap(account: Account, info: TableInfo, diaries?: Diaries): RecapChapter[] {
  const happened = groupBy(
    account.entries.filter(({ turn }) => turn > 0),
    ({ turn }) => turn,
  );
  const turns = [...new Set([...happened.keys(), ...(diaries?.turns ?? [])])].sort((a, b) => a - b);
  const guessers = rankGuessers(account.entries);
  return [
    { heading: say('village-cast-heading'), body: () => castList(account, info) },
    ...turns.map((turn) => turnChapter(turn, happened.get(turn) ?? [], info, diaries)),
    ...(guessers.length > 0
      ? [{ heading: say('village-guesses-heading'), body: () => guesserList(guessers, info) }]
      : []),
  ];
}

function turnChapter(
  turn: number,
  facts: readonly Entry[],
  info: TableInfo,
  diaries?: Diaries,
): RecapChapter {
  return {
    heading: facts.some((fact) => isEvent(fact, 'dawn'))
      ? say('village-turn-heading', { turn })
      : say('village-turn-heading-unfinished', { turn }),
    turn,
    body: () =>
      paragraphs(
        turnStory(facts, info),
        ...(diaries?.entriesOf(turn) ?? []).map((entry) => diaryLine(entry, info)),
      ),
  };
}

function diaryLine({ writer, text }: DiaryEntry, info: TableInfo): string {
  return lines(say('village-diary-line', { name: info.name(writer) }), quoted(text));
}

function castList(account: Account, info: TableInfo): string {
  const offices = account.entries.filter((fact) => isEvent(fact, 'office'));
  return lines(
    ...holdersBySeat(account).map((holders, seat) => {
      const held = offices
        .filter(({ actor }) => actor === holders[0])
        .map((office) => say('village-first-in-office', { office: describeDetail(office) ?? '' }));
      const names = holders.map((holder) => info.name(holder)).join(say('between-holders'));
      const last = at(account.holders, seat);
      const about = [roleName(terms(), last), ...held, ...markNames(terms(), last)];
      return `\`${seat + 1}\` ${say('labelled', { label: names, value: commaSeparated(about) })}`;
    }),
  );
}

function turnStory(facts: readonly Entry[], info: TableInfo): string {
  const story = [
    ...facts.filter((fact) => !isEvent(fact, 'dawn', 'result')),
    ...facts.filter((fact) => isEvent(fact, 'result')),
  ];
  const sentences = gatherAlike(story).map(
    ({ fact, actors }) => `- ${(fact.pending ? describePending : describeAs)(actors, fact, info)}`,
  );
  return sentences.length > 0 ? lines(...sentences) : say('village-nobody-stirred');
}

/** Those who did the same thing to the same player share a sentence. */
function gatherAlike(facts: readonly Entry[]): { fact: Entry; actors: Seat[] }[] {
  const groups = groupBy(facts, (fact, index) => {
    const shared = fact.target !== undefined || isEvent(fact, 'sit-out');
    return shared ? `${fact.event} ${fact.target} ${fact.detail}` : index;
  });
  return [...groups.values()].map((alike) => ({
    fact: alike[0],
    actors: alike.flatMap(({ actor }) => actor ?? []),
  }));
}

function guesserList(guessers: readonly Guesser[], info: TableInfo): string {
  return lines(
    ...guessers.map((guesser) => {
      const rank = 1 + guessers.findIndex((other) => sharperFirst(other, guesser) === 0);
      // Discord renumbers a markdown list, which would hide a shared place.
      return `**${rank}.** ${say('labelled', { label: info.name(guesser.holder), value: describeScore(guesser) })}`;
    }),
  );
}

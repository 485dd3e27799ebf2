import { at } from '../../engine/seats.ts';
import { escapeMarkdown } from '../../engine/text/text.ts';
import { inLanguage, say } from '../../engine/words/say.ts';
import type { Screen } from '../../referee/table/screen/screen.ts';
import { hostNameAt, namesOf, type Table, titleOf } from '../../referee/table/table.ts';
import { isRejectedPayload, logRejectedPayload } from '../messages/rejected-payload.ts';
import { means } from './errors.ts';
import type { MailParts } from './task.ts';

/** Japanese has no spaces, so its letters do not make a name part of a longer word. */
const WORD_LETTER = '(?![\\p{scx=Han}\\p{scx=Hira}\\p{scx=Kana}])[\\p{L}\\p{N}]';

type Send<T> = (screen: Screen) => Promise<T>;

/** Sends a screen or, if Discord will never take it, something in its place, so that play goes on. */
export async function sendWithFallbacks<T>(
  parts: MailParts,
  gameId: string,
  screen: Screen,
  send: Send<T>,
): Promise<T> {
  try {
    return await sendPastFilters(parts, gameId, screen, send);
  } catch (error) {
    if (!isRejectedPayload(error)) throw error;
    logRejectedPayload(parts.log, error, gameId);
  }
  const text = inLanguage(parts.outbox.languageOf(gameId), () => say('post-malformed'));
  try {
    return await send({ ...screen, text, footer: undefined });
  } catch (error) {
    if (!isRejectedPayload(error)) throw error;
  }
  return send({ text });
}

/** One unlucky nickname must not stop a game: seat numbers are tried for names, and then no text. */
async function sendPastFilters<T>(
  { tables, outbox, log }: MailParts,
  gameId: string,
  screen: Screen,
  send: Send<T>,
): Promise<T> {
  try {
    return await send(screen);
  } catch (error) {
    if (!means(error, 'content-refused')) throw error;
  }
  log.warn({ gameId }, 'Discord refused a message, so a plainer one follows');
  const table = tables.get(gameId);
  const language = outbox.languageOf(gameId);
  const nameless = table ? inLanguage(language, () => withoutNames(screen, table)) : screen;
  try {
    return await send(nameless);
  } catch (error) {
    if (!means(error, 'content-refused')) throw error;
  }
  return send({
    ...nameless,
    text: inLanguage(language, () => say('post-withheld')),
    footer: undefined,
  });
}

function withoutNames(screen: Screen, table: Table): Screen {
  const { line: waiting } = table.details.waiting;
  const { evening } = table.details.play;
  const names = namesOf(table);
  const seatNames = names.map((_, seat) => say('stand-in-seat', { number: seat + 1 }));
  const standIns = new Map([
    [escapeMarkdown(hostNameAt(table)), say('stand-in-host')],
    [titleOf(table), table.game.title()],
    ...[...waiting, ...evening.scores].map(
      ({ name }) => [escapeMarkdown(name), say('stand-in-somebody')] as const,
    ),
    ...names.map((name, seat) => [escapeMarkdown(name), at(seatNames, seat)] as const),
  ]);
  const longestFirst = [...standIns.keys()]
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const wholeName = new RegExp(
    `(?<!${WORD_LETTER})(?:${longestFirst.join('|')})(?!${WORD_LETTER})`,
    'gu',
  );
  const replaced = (text: string): string =>
    text.replace(wholeName, (name) => standIns.get(name) ?? name);
  return {
    ...screen,
    text: replaced(screen.text),
    footer: screen.footer && replaced(screen.footer),
    offer: screen.offer && { ...screen.offer, names: seatNames },
  };
}

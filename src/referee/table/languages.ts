import type { ChoiceField } from '../../engine/contract/fields.ts';
import {
  ALL_LANGUAGES,
  LANGUAGES,
  type Language,
  languageOfCode,
} from '../../engine/words/languages.ts';
import { inLanguage, type Languages, type Phrase, say, speaking } from '../../engine/words/say.ts';
import type { StoreReader } from '../../store/store.ts';
import type { Effect } from './effects.ts';
import { guildOf, type Request } from './request.ts';
import { NO_GAME } from './screen/controls.ts';

// Who is spoken to in which language.

export interface Reading {
  readonly stored: StoreReader;
}

export interface Spoken {
  readonly id: string;
  readonly language: Language;
}

/** The option of `/play`, and the setting of a lobby. */
export const LANGUAGE: ChoiceField = {
  type: 'choice',
  name: 'language',
  label: () => say('language-label'),
  help: () => say('language-help'),
  leftOut: () => say('language-left-out'),
  note: "For a server's first game it is the host's own.",
  values: ALL_LANGUAGES,
  // Each in its own words, so that anybody can find theirs.
  nameOf: (code) => LANGUAGES[languageOfCode(code) ?? 'en'].name,
};

/** For the answer to a request about this game. Without one, it is about the game in its channel, if any. */
export function languagesFor({ stored }: Reading, request: Request, gameId = NO_GAME): Languages {
  const id = gameId === NO_GAME ? stored.games.openIn(request.channelId) : gameId;
  const table = id === undefined ? undefined : stored.games.languageOf(id);
  const reader = stored.people.get(request.person.id).language ?? table ?? request.discordLanguage;
  return { reader, table: table ?? reader };
}

/** Words something that only this person reads about a game. */
export function forPlayer<T>({ stored }: Reading, userId: string, game: Spoken, work: () => T): T {
  const table = game.language;
  return speaking({ reader: stored.people.get(userId).language ?? table, table }, work);
}

/** Words something that the whole channel reads. In the presser's language, it would show who pressed. */
export function forChannel<T>(game: Pick<Spoken, 'language'>, work: () => T): T {
  return inLanguage(game.language, work);
}

/** That of the server's latest game, or before its first the asker's own. */
export function serverLanguageOf({ stored }: Reading, request: Request): Language {
  return (
    stored.guilds.get(guildOf(request))?.language ??
    stored.people.get(request.person.id).language ??
    request.discordLanguage
  );
}

/** Tells these people by DM, each in their own language. */
export function noticeDms(
  reading: Reading,
  game: Spoken,
  userIds: readonly string[],
  notice: Phrase,
  { urgent }: { urgent: boolean },
): Effect[] {
  return userIds.map((userId) => ({
    type: 'queue-dm',
    gameId: game.id,
    dm: { userId, kind: 'notice', notice: forPlayer(reading, userId, game, notice) },
    urgent,
  }));
}

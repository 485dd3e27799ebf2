import type { Language } from '../../engine/words/languages.ts';
import { currentLanguages, say, speaking } from '../../engine/words/say.ts';
import { type Decision, decision } from '../table/action.ts';
import type { Request } from '../table/request.ts';

/** `/me language`. With null, the person follows each game again. */
export function setOwnLanguage(request: Request, language: Language | null): Decision {
  const { table } = currentLanguages();
  const text = speaking({ reader: language ?? request.discordLanguage, table }, () =>
    say(language === null ? 'own-language-cleared' : 'own-language-set'),
  );
  const userId = request.person.id;
  return decision({ text }, { type: 'update-contact', userId, changes: { language } });
}

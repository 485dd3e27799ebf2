import { MOST_CHOICES, type Suggestion } from '../../engine/contract/fields.ts';
import type { AnyGame } from '../../engine/contract/game.ts';
import type { TypedValues } from '../../engine/contract/options.ts';
import { cleanText, escapeMarkdown } from '../../engine/text/text.ts';
import type { ZoneReading } from '../../engine/time/zones/zone-readings.ts';
import { suggestZones } from '../../engine/time/zones/zone-suggestions.ts';
import { say } from '../../engine/words/say.ts';
import { type Context, type Decision, decision } from '../table/action.ts';
import { keepForAnswer } from '../table/ask.ts';
import type { Request } from '../table/request.ts';
import { button, NO_GAME } from '../table/screen/controls.ts';
import type { Form, Screen } from '../table/screen/screen.ts';

/** What else was typed waits in the store for the answer. */
export function askForZone(
  context: Context,
  request: Request,
  game: AnyGame,
  values: TypedValues,
): Decision {
  const text = say('zone-question', { game: game.title() });
  return decision(
    question(text, game, request.id, suggestZones('')),
    keepForAnswer(context, request, { name: 'open-lobby', kind: game.id, values }),
  );
}

/** For an answer with no reading, or with several. */
export function askForZoneAgain(
  game: AnyGame,
  questionId: string,
  typed: string,
  readings: readonly ZoneReading[],
): Screen {
  const quoted = say('in-quotes', { text: escapeMarkdown(cleanText(typed)) });
  if (readings.length > 0) {
    const text = say('zone-question-unclear', { typed: quoted });
    const zones = readings.map(({ title, zone }) => ({ name: title, value: zone }));
    return question(text, game, questionId, zones);
  }
  const text = say('zone-question-unknown', { typed: quoted });
  const alike = suggestZones(typed);
  return question(text, game, questionId, alike.length > 0 ? alike : suggestZones(''));
}

export function cityForm(questionId: string): Form {
  return {
    control: { gameId: NO_GAME, step: 0, purpose: 'zone', args: [questionId] },
    title: say('zone-form-title'),
    label: say('zone-form-label'),
    maxLength: 100,
  };
}

function question(
  text: string,
  game: AnyGame,
  questionId: string,
  zones: readonly Suggestion[],
): Screen {
  const options = zones.slice(0, MOST_CHOICES).map(({ name, value }) => ({ label: name, value }));
  return {
    text,
    menus: [{ control: cityForm(questionId).control, placeholder: say('zone-pick'), options }],
    buttons: [
      { ...button(say('button-type-a-city'), NO_GAME, 'city', questionId), tone: 'main' },
      button(say('button-just-try-the-game'), NO_GAME, 'open', game.id, 'try'),
    ],
  };
}

import { type Field, LONGEST_CHOICE, MOST_CHOICES } from '../../../engine/contract/fields.ts';
import {
  capitalised,
  cleanText,
  escapeMarkdown,
  idAsWords,
  lines,
  paragraphs,
  sentences,
} from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import { type Context, change, type Decision, decision } from '../../table/action.ts';
import { requireHost } from '../../table/authority.ts';
import { forPlayer } from '../../table/languages.ts';
import { neverOffered, type Press } from '../../table/press.ts';
import { countRepeat } from '../../table/repeats.ts';
import { Refusal, type Request } from '../../table/request.ts';
import { type Button, button } from '../../table/screen/controls.ts';
import { withTextKept } from '../../table/screen/kept-text.ts';
import type { Form, Screen } from '../../table/screen/screen.ts';
import { boldNameAt, mostSeats, requireStatus, type Table } from '../../table/table.ts';
import { offerFreeSeats } from '../seats.ts';
import { requirePlayable } from './playable.ts';
import { type Setting, settingsOf } from './settings.ts';

// `Settings` on a lobby: a menu of all that can be changed, and a screen for each.

const LONGEST_NUMBER = 10;

function hostedLobby(context: Context, request: Request, gameId: string): Table {
  const table = context.current(gameId);
  requireStatus(table, 'lobby');
  requireHost(table, request);
  return table;
}

function settingNamed(table: Table, name: string | undefined): Setting {
  const setting = settingsOf(table).find(({ field }) => field.name === name);
  if (!setting) throw neverOffered();
  return setting;
}

/** With the `name` of a setting, that one's screen. */
export function showSettings(
  context: Context,
  request: Request,
  gameId: string,
  name?: string,
): Screen {
  const table = hostedLobby(context, request, gameId);
  return name === undefined ? overview(table) : oneSetting(table, settingNamed(table, name));
}

function labelOf(field: Field): string {
  return field.label?.() ?? idAsWords(field.name);
}

function shownValue(field: Field, value: string): string {
  return field.type === 'choice' ? field.nameOf(value) : value;
}
function overview(table: Table, notice?: string): Screen {
  const options = settingsOf(table).map(({ field, current }) => ({
    label: say('labelled', {
      label: labelOf(field),
      value: current === null ? say('setting-as-usual') : shownValue(field, current),
    }).slice(0, LONGEST_CHOICE),
    value: field.name,
  }));
  return {
    text: paragraphs(
      lines(
        `### ${say('board-button-settings')}`,
        say('settings-explained'),
        table.game.season && say('settings-reschedule'),
      ),
      notice,
    ),
    menus: [
      {
        control: button('', table.id, 'setting').control,
        placeholder: say('settings-pick'),
        options,
      },
    ],
  };
}

function oneSetting(table: Table, { field, current, changedTo }: Setting): Screen {
  const set = (label: string, ...value: string[]): Button =>
    button(label, table.id, 'set', field.name, ...value);
  const values = field.type === 'choice' ? field.values : [];
  const nameOf = (value: string): string => capitalised(shownValue(field, value));
  // After a comma, a suggestion adds to what is there.
  const suggestions =
    field.type === 'text' ? (field.suggest?.(current === null ? '' : `${current},`) ?? []) : [];
  const ways =
    field.type === 'choice'
      ? values.map((value) => ({ ...set(nameOf(value), value), isDisabled: value === current }))
      : [
          {
            ...button(say('button-type-it'), table.id, 'setting-form', field.name),
            tone: 'main' as const,
          },
        ];
  return {
    text: lines(
      `### ${labelOf(field)}`,
      field.type !== 'choice' && say('as-sentence', { words: field.help() }),
      ...values.map(
        (value) =>
          `- ${say('bold-labelled', { label: nameOf(value), value: changedTo(value).sentence() })}`,
      ),
      current === null
        ? say('setting-is-usual')
        : say('setting-is', { value: escapeMarkdown(shownValue(field, current)) }),
    ),
    menus: [
      {
        control: set('').control,
        placeholder: say('setting-pick'),
        options: suggestions
          .filter(({ value }) => value !== current)
          .slice(0, MOST_CHOICES)
          .map(({ name, value }) => ({ label: name, value })),
      },
    ],
    buttons: [
      ...ways,
      { ...set(say('button-as-usual')), isDisabled: !changedTo(null).isNew },
      button(say('button-back'), table.id, 'settings'),
    ],
  };
}

export function settingForm(
  context: Context,
  request: Request,
  gameId: string,
  name?: string,
): Form {
  const { field, current } = settingNamed(hostedLobby(context, request, gameId), name);
  return {
    control: button('', gameId, 'set', field.name).control,
    label: labelOf(field),
    note: say('as-sentence', { words: field.help() }),
    maxLength: field.type === 'text' ? field.maxLength : LONGEST_NUMBER,
    text: current ?? undefined,
    mayBeEmpty: true,
  };
}

/** The new value comes from a form, a menu or a button. Without one, the setting is as usual again. */
export function changeSetting(
  context: Context,
  request: Request,
  { gameId, args: [name, onButton], values: [picked], text }: Press,
): Decision {
  const table = hostedLobby(context, request, gameId);
  const typed = text ?? picked ?? onButton ?? '';
  try {
    const {
      details = {},
      language,
      isNew,
      sentence,
    } = settingNamed(table, name).changedTo(cleanText(typed) === '' ? null : typed);
    if (!isNew) return decision(overview(table, sentences(say('setting-unchanged'), sentence())));
    return change(context, table, { action: 'change-setting', request }, (draft) => {
      draft.updateDetails(details);
      if (language) {
        draft.update({ language });
        draft.add({ type: 'update-server', guildId: table.guildId, changes: { language } });
      }
      requirePlayable(table.game, draft.table.details.settings);
      requireSeatsForAll(draft.table);
      if (mostSeats(draft.table) > mostSeats(table)) offerFreeSeats(draft);
      countRepeat(context, draft, request, { act: 'settings', comesInSeries: true });
      draft.announce(() => ({
        text: sentences(
          say('setting-changed', { name: boldNameAt(table, request.person) }),
          sentence(),
        ),
        isAside: true,
      }));
      return forPlayer(context, request.person.id, draft.table, () =>
        overview(draft.table, sentences(`✅ ${say('saved')}`, sentence())),
      );
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(withTextKept(error.message, text));
  }
}

function requireSeatsForAll(table: Table): void {
  const seated = table.details.players.length;
  if (seated <= mostSeats(table)) return;
  throw new Refusal(say('too-many-seated', { seated }));
}

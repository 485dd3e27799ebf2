import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APISelectMenuOption,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import type {
  Choice,
  OptionChoice,
  PlayersChoice,
  TextChoice,
} from '../../engine/contract/choices.ts';
import { chunks, evenParts } from '../../engine/lists.ts';
import { at } from '../../engine/seats.ts';
import { listed } from '../../engine/text/text.ts';
import { inLanguage, say } from '../../engine/words/say.ts';
import { NOBODY, playersMenu, SUGGESTIONS, seatValue } from '../../referee/cards/move-controls.ts';
import type { Button, Control, Menu } from '../../referee/table/screen/controls.ts';
import type { Offer, Screen } from '../../referee/table/screen/screen.ts';
import type { SentMenu } from '../interactions/incoming.ts';
import { encodeControl } from './ids.ts';
import { menuParts, withRange } from './menu-parts.ts';

type Row = APIActionRowComponent<APIButtonComponent | APIStringSelectComponent>;
type Link = NonNullable<Screen['links']>[number];
type AnyButton = Button | Link;

/** Discord takes five, but a phone shows about two, and five would leave every third line half empty. */
const BUTTONS_PER_ROW = 4;

/** With buttons for more players than this, the fixed ones would push the question off a phone's screen. */
const MOST_NAMES_WITH_FIXED = 6;

const STYLES = {
  main: ButtonStyle.Primary,
  good: ButtonStyle.Success,
  bad: ButtonStyle.Danger,
} as const;

interface PickMenu {
  readonly control: Control;
  readonly placeholder: string;
  readonly options: APISelectMenuOption[];
  readonly count: number;
  readonly isDisabled?: boolean;
}

interface Parts {
  readonly menus?: PickMenu[];
  readonly buttons?: Button[];
}

interface GameControls {
  readonly menus: PickMenu[];
  /** The buttons without a fixed place. */
  readonly passing: Button[];
  readonly fixed: Button[];
}

/**
 * A chat is anchored at its bottom, so what stays goes lowest: the table's own buttons and links, and
 * above them the game's fixed ones. Other buttons and menus come and go higher up, and move neither.
 * A card without fixed buttons has just one row.
 */
export function controlRows(
  { offer, topButtons = [], menus: own = [], buttons = [], links = [] }: Screen,
  restoreId: string,
): Row[] {
  const { menus: gameMenus, passing, fixed } = gameControls(offer);
  const menus = [...gameMenus, ...own.flatMap(inParts)];
  const inRows = (...groups: (readonly AnyButton[])[]): AnyButton[][] =>
    groups.flatMap((group) => chunks(group, BUTTONS_PER_ROW));
  const top = inRows(topButtons);
  const last = [...buttons, ...links];
  const rows =
    offer?.on === 'card' && fixed.length === 0
      ? inRows([...last, ...passing])
      : [...inRows(passing, fixed), ...evenParts(last, BUTTONS_PER_ROW)];
  const buttonRow = (some: AnyButton[]): Row => row(some.map((one) => toButton(one, restoreId)));
  return [
    ...top.map(buttonRow),
    ...menus.map((menu) => row([toMenu(menu, restoreId)])),
    ...rows.map(buttonRow),
  ];
}

function gameControls(offer: Offer | undefined): GameControls {
  if (!offer) return { menus: [], passing: [], fixed: [] };
  const { choices, fixedButtons = [], isPaused = false } = offer;
  const isIn = (some: readonly Choice[], { verb }: Choice): boolean =>
    some.some((one) => one.verb === verb);
  const [menus, passing]: [PickMenu[], Button[]] = [[], []];
  for (const choice of choices) {
    if (isIn(fixedButtons, choice)) continue;
    const parts = inLanguage(offer.language, () => partsOf(choice, offer));
    menus.push(...(parts.menus ?? []));
    passing.push(...(parts.buttons ?? []));
  }
  return {
    menus: isPaused ? menus.map(disabled) : menus,
    passing: isPaused ? passing.map(disabled) : passing,
    fixed: (choices.some(fillsTheScreen) ? [] : fixedButtons).map((choice) => ({
      ...optionButton(choice, offer),
      isDisabled: isPaused || !isIn(choices, choice),
    })),
  };
}

function fillsTheScreen(choice: Choice): boolean {
  return (
    choice.kind === 'players' &&
    choice.asButtons === true &&
    choice.among.length > MOST_NAMES_WITH_FIXED
  );
}

function disabled<Part extends PickMenu | Button>(part: Part): Part {
  return { ...part, isDisabled: true };
}

function inParts({ control, placeholder, options }: Menu): PickMenu[] {
  if (options.length === 0) return [];
  return menuParts(options).map(({ some, range }, part) => ({
    control: { ...control, args: [...control.args, String(part)] },
    placeholder: withRange(placeholder, range),
    options: some,
    count: 1,
  }));
}

/** A menu keeps its selection, and sends nothing when the same is picked again. A copy starts empty. */
export function sameMenuAgain(menu: SentMenu): Row {
  const { custom_id, placeholder, min_values, max_values } = menu;
  const options = menu.options.map(({ label, value }) => ({ label, value }));
  const type = ComponentType.StringSelect;
  return row([{ type, custom_id, placeholder, min_values, max_values, options }]);
}

function partsOf(choice: Choice, offer: Offer): Parts {
  switch (choice.kind) {
    case 'option':
      return { buttons: [optionButton(choice, offer)] };
    case 'players':
      return choice.asButtons ? playerButtons(choice, offer) : playerMenus(choice, offer);
    case 'text':
      return textControls(choice, offer);
  }
}

function controlOf({ gameId, step, on }: Offer, choice: Choice, ...source: string[]): Control {
  return {
    gameId,
    step,
    purpose: on === 'board' ? 'move' : 'pick',
    args: [choice.verb, ...source],
  };
}

function optionButton(choice: OptionChoice, offer: Offer): Button {
  return { label: choice.label, tone: choice.tone, control: controlOf(offer, choice) };
}

function playerOptions(choice: PlayersChoice, { names }: Offer): APISelectMenuOption[] {
  return choice.among.map((seat) => ({ label: at(names, seat), value: seatValue(seat) }));
}

function nobodyOption({ nobody }: PlayersChoice): APISelectMenuOption[] {
  return nobody === undefined ? [] : [{ label: nobody, value: NOBODY }];
}

function playerButtons(choice: PlayersChoice, offer: Offer): Parts {
  const options = [...playerOptions(choice, offer), ...nobodyOption(choice)];
  return {
    buttons: options.map(({ label, value }) => ({
      label,
      tone: value === NOBODY ? 'main' : undefined,
      control: controlOf(offer, choice, value),
    })),
  };
}

/**
 * The pick on record goes into the placeholder. As a default option it would hide the label, and
 * Discord might send nothing when it was picked again.
 */
function playerMenus(choice: PlayersChoice, offer: Offer): Parts {
  const { label, count, nobody } = choice;
  const picked = choice.picked?.map((seat) => at(offer.names, seat));
  const onRecord = picked && (listed(picked) || nobody);
  const hint = count > 1 ? say('menu-pick-several', { count }) : choice.hint;

  const parts = menuParts(playerOptions(choice, offer), nobodyOption(choice));
  const menus = parts.map(({ some, range }, part) => {
    const isPickHere = picked?.length ? some.some((one) => one.label === picked[0]) : part === 0;
    const detail = (isPickHere && onRecord) || (range === null && hint);
    return {
      control: controlOf(offer, choice, playersMenu(part)),
      placeholder: withRange(detail ? say('labelled', { label, value: detail }) : label, range),
      options: some,
      count,
    };
  });
  return { menus };
}

function textControls(choice: TextChoice, offer: Offer): Parts {
  const options = choice.suggestions.map((text) => ({ label: text, value: text }));
  return {
    menus: [
      {
        control: controlOf(offer, choice, SUGGESTIONS),
        placeholder: choice.label,
        options,
        count: 1,
      },
    ],
    buttons: [
      { label: choice.writeLabel, control: { ...controlOf(offer, choice), purpose: 'write' } },
    ],
  };
}

function toMenu(
  { control, placeholder, options, count, isDisabled }: PickMenu,
  restoreId: string,
): APIStringSelectComponent {
  return {
    type: ComponentType.StringSelect,
    custom_id: encodeControl(control, restoreId),
    placeholder,
    options,
    min_values: count,
    max_values: count,
    ...(isDisabled && { disabled: true }),
  };
}

function toButton(button: AnyButton, restoreId: string): APIButtonComponent {
  const type = ComponentType.Button;
  if ('url' in button) return { ...button, style: ButtonStyle.Link, type };
  const { label, control, tone, isDisabled } = button;
  const custom_id = encodeControl(control, restoreId);
  // Without its colour, so that the buttons on offer stand out.
  if (isDisabled) return { type, custom_id, label, style: ButtonStyle.Secondary, disabled: true };
  return { type, custom_id, label, style: tone ? STYLES[tone] : ButtonStyle.Secondary };
}

function row(components: Row['components']): Row {
  return { type: ComponentType.ActionRow, components };
}

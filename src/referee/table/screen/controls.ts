/** What a component's id says. Anyone who can see the message can read it. */
export interface Control {
  readonly gameId: string;
  readonly step: number;
  /** The key of the control's handler in a feature's `buttons.ts`. */
  readonly purpose: string;
  readonly args: readonly string[];
}

/** The game id of a control that belongs to no game. */
export const NO_GAME = 'none';

export interface Button {
  readonly label: string;
  readonly control: Control;
  readonly tone?: 'main' | 'good' | 'bad';
  readonly isDisabled?: boolean;
}

export interface MenuOption {
  /** Unescaped. */
  readonly label: string;
  readonly value: string;
}

/** A single-choice menu. With no options it is left out, and with many it is shown in parts. */
export interface Menu {
  readonly control: Control;
  readonly placeholder: string;
  readonly options: readonly MenuOption[];
}

export function button(label: string, gameId: string, purpose: string, ...args: string[]): Button {
  return { label, control: { gameId, step: 0, purpose, args } };
}

/** A button for turning pages. It is disabled where it leads nowhere, so that its neighbours stay put. */
export function pageButton(leadsSomewhere: boolean, ...parts: Parameters<typeof button>): Button {
  return { ...button(...parts), isDisabled: !leadsSomewhere };
}

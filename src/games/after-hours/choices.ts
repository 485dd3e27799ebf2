import {
  type Choice,
  OPEN_CARD,
  type OptionChoice,
  type PlayersChoice,
  type TextChoice,
} from '../../engine/contract/choices.ts';
import { MAX_TRIGGER_LENGTH } from './state.ts';
import type { Player, View } from './view.ts';

const OPEN: OptionChoice = { kind: 'option', verb: OPEN_CARD, label: 'My card' };

const BOARD_BUTTON = { kind: 'option', tone: 'main', boardOnly: true } as const;
const CHECK_IN: OptionChoice = { ...BOARD_BUTTON, verb: 'call-check-in', label: 'Call check-in' };
const VOTE: OptionChoice = { ...BOARD_BUTTON, verb: 'call-vote', label: 'Call vote' };
const NEXT_ROUND: OptionChoice = { ...BOARD_BUTTON, verb: 'next-round', label: 'Next round' };

export const fixedButtons: readonly OptionChoice[] = [CHECK_IN, VOTE, NEXT_ROUND];

export function choices(view: View): Choice[] {
  if (view.viewerHasLeft) return [];
  const { me, unopened, absent, phase } = view;
  const isInRound = phase !== 'between' && phase !== 'over';
  const mayOpen = me && isInRound && [...unopened, ...absent].includes(me.seat);
  return [...(mayOpen ? [OPEN] : []), ...choicesInPhase(view)];
}

/** The same for every role, since the players may be on camera. */
function choicesInPhase(view: View): Choice[] {
  switch (view.phase) {
    case 'roles':
    case 'trigger':
      return view.me ? [trigger(view.me)] : [];
    case 'play':
      return view.me?.mayCall === false ? [] : [CHECK_IN, VOTE];
    case 'ballot':
      return view.me?.hasAnswered ? [] : [ballot(view)];
    case 'between':
      return [NEXT_ROUND];
    case 'briefing':
    case 'lead-in':
    case 'over':
      return [];
  }
}

function trigger({ handful }: Player): TextChoice {
  return {
    kind: 'text',
    verb: 'trigger',
    label: 'Trigger',
    writeLabel: 'Write my own',
    suggestions: handful,
    maxLength: MAX_TRIGGER_LENGTH,
    silent: true,
  };
}

function ballot(view: View): PlayersChoice {
  const buttons = {
    kind: 'players',
    verb: 'answer',
    among: view.players.filter((seat) => seat !== view.me?.seat),
    count: 1,
    asButtons: true,
    sealed: true,
    picked: view.me?.unconfirmed ?? undefined,
    boardOnly: true,
  } as const;
  return view.ballot?.call === 'check-in'
    ? { ...buttons, label: 'Check-in', nobody: 'Not yet' }
    : { ...buttons, label: 'Group vote' };
}

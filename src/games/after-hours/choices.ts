import {
  type Choice,
  OPEN_CARD,
  type OptionChoice,
  type PlayersChoice,
  type TextChoice,
} from '../../engine/contract/choices.ts';
import { say } from '../../engine/words/say.ts';
import { MAX_TRIGGER_LENGTH } from './state.ts';
import type { Player, View } from './view.ts';

const openCard = (): OptionChoice => ({
  kind: 'option',
  verb: OPEN_CARD,
  label: say('board-button-my-card'),
});

const BOARD_VERBS = ['call-check-in', 'call-vote', 'next-round'] as const;

function boardButton(verb: (typeof BOARD_VERBS)[number]): OptionChoice {
  return {
    kind: 'option',
    tone: 'main',
    boardOnly: true,
    verb,
    label: say(`board-button-${verb}`),
  };
}

export function fixedButtons(): OptionChoice[] {
  return BOARD_VERBS.map(boardButton);
}

export function choices(view: View): Choice[] {
  if (view.viewerHasLeft) return [];
  const { me, unopened, absent, phase } = view;
  const isInRound = phase !== 'between' && phase !== 'over';
  const mayOpen = me && isInRound && [...unopened, ...absent].includes(me.seat);
  return [...(mayOpen ? [openCard()] : []), ...choicesInPhase(view)];
}

/** The same for every role, since the players may be on camera. */
function choicesInPhase(view: View): Choice[] {
  switch (view.phase) {
    case 'roles':
    case 'trigger':
      return view.me ? [trigger(view.me)] : [];
    case 'play':
      return view.me?.mayCall === false
        ? []
        : [boardButton('call-check-in'), boardButton('call-vote')];
    case 'ballot':
      return view.me?.hasAnswered ? [] : [ballot(view)];
    case 'between':
      return [boardButton('next-round')];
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
    label: say('button-trigger'),
    writeLabel: say('button-write-my-own'),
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
    ? { ...buttons, label: say('after-hours-ballot-check-in'), nobody: say('board-button-not-yet') }
    : { ...buttons, label: say('after-hours-ballot-vote') };
}

import { say } from '../../engine/words/say.ts';
import { cardButtons } from '../cards/buttons.ts';
import { hostingButtons } from '../hosting/buttons.ts';
import { lobbyButtons } from '../lobby/buttons.ts';
import { motionButtons } from '../motions/buttons.ts';
import { recordButtons } from '../records/buttons.ts';
import { seatingButtons } from '../seating/buttons.ts';
import { type Context, type Decision, decision, mapReply } from '../table/action.ts';
import { requireRightPlace } from '../table/lookup.ts';
import { askAboutDoubleTap, type Buttons, neverOffered, type Press } from '../table/press.ts';
import { Refusal, type Request } from '../table/request.ts';
import { NO_GAME } from '../table/screen/controls.ts';
import { withTextKept } from '../table/screen/kept-text.ts';
import { talkButtons } from '../talk/buttons.ts';
import { upkeepButtons } from '../upkeep/buttons.ts';
import { waitingButtons } from '../waiting/buttons.ts';
import type { Answer } from './answer.ts';
import { confirm } from './confirm.ts';

const BUTTONS: Buttons = {
  ...waitingButtons,
  ...motionButtons,
  ...lobbyButtons,
  ...seatingButtons,
  ...recordButtons,
  ...talkButtons,
  ...cardButtons,
  ...hostingButtons,
  ...upkeepButtons,
  confirm: {
    replaces: true,
    does: (context, request, _, press) => confirm(context, request, press),
  },
};

export const PURPOSES: readonly string[] = Object.keys(BUTTONS);

export function answerPress(
  context: Context,
  request: Request,
  press: Press,
  isFromBeforeRestore: boolean,
): Decision<Answer> {
  const { gameId, purpose, text } = press;
  const handler = BUTTONS[purpose];
  if (!handler) throw neverOffered();
  const { worksIn, replaces = false, ifDoubleTap, does } = handler;
  if (isFromBeforeRestore && worksIn !== 'server')
    throw new Refusal(withTextKept(say('from-before-restore'), text));

  const isAnyPlaceRight =
    gameId === NO_GAME ||
    worksIn === 'anywhere' ||
    (worksIn === 'channel-or-dm' && request.guildId === null);
  if (!isAnyPlaceRight)
    requireRightPlace(context, request, gameId, worksIn === 'server' ? 'server' : 'channel');

  if (press.mayBeDoubleTap && ifDoubleTap)
    return decision({ screen: askAboutDoubleTap(press, ifDoubleTap()) });

  const done = does(context, request, gameId, press);
  if ('errand' in done) return decision(done);
  return mapReply('effects' in done ? done : decision(done), (reply) =>
    'control' in reply ? { form: reply } : { screen: reply, replaces },
  );
}

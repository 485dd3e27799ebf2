import { type Buttons, neverOffered, numberIn, type Press } from '../table/press.ts';
import { markAllRead, mute, openInbox } from './read.ts';
import { type Address, compose } from './write.ts';

export const talkButtons: Buttons = {
  compose: {
    worksIn: 'anywhere',
    does: (context, request, _, press) => compose(context, request, addressOf(press)),
  },
  messages: {
    worksIn: 'anywhere',
    does: (context, request, gameId) => openInbox(context, request, gameId),
  },
  inbox: {
    worksIn: 'anywhere',
    replaces: true,
    does: (context, request, gameId, { args }) =>
      openInbox(context, request, gameId, numberIn(args[0])),
  },
  'read-all': { worksIn: 'anywhere', replaces: true, does: markAllRead },
  mute: {
    worksIn: 'anywhere',
    replaces: true,
    does: (context, request, gameId, { args: [way], values }) =>
      mute(
        context,
        request,
        gameId,
        way ? { person: numberIn(values[0]), on: way === 'on' } : undefined,
      ),
  },
};

export function addressOf({ gameId, step, args, values }: Press): Address {
  const [audienceId, origin, ...named] = args;
  if (audienceId === undefined || (origin !== 'card' && origin !== 'inbox')) throw neverOffered();
  return { gameId, turn: step, audienceId, origin, seats: [...named, ...values].map(numberIn) };
}

import { gameIfNamed } from '../table/lookup.ts';
import { type Buttons, neverOffered, numberIn } from '../table/press.ts';
import { history } from './history.ts';
import { ownRecord } from './own-record.ts';
import { exportOf, recap, recapTimeline } from './recap.ts';
import type { RecordPlace } from './seat-record.ts';
import { postStandings, standings } from './standings.ts';
import { openStory } from './story.ts';

export const recordButtons: Buttons = {
  story: {
    worksIn: 'anywhere',
    does: (context, request, gameId) => openStory(context, request, gameId),
  },
  'story-page': {
    worksIn: 'anywhere',
    replaces: true,
    does: (context, request, gameId, { args: [way, position] }) =>
      openStory(
        context,
        request,
        gameId,
        way === 'from' ? { from: numberIn(position) } : { before: numberIn(position) },
      ),
  },
  record: {
    worksIn: 'anywhere',
    replaces: true,
    does: (context, request, gameId, { args }) =>
      ownRecord(context, request, gameId, args.length > 0 ? recordPlaceIn(args) : undefined),
  },
  history: {
    worksIn: 'server',
    replaces: true,
    does: (context, request, _, { args }) => history(context, request, numberIn(args[0])),
  },
  standings: { worksIn: 'server', does: (context, request) => standings(context, request) },
  'standings-page': {
    worksIn: 'server',
    replaces: true,
    does: (context, request, _, { args }) =>
      standings(context, request, gameIfNamed(context, args[1]), numberIn(args[0])),
  },
  'post-standings': {
    worksIn: 'server',
    does: (context, request, _, { args }) =>
      postStandings(context, request, gameIfNamed(context, args[0])),
  },
  recap: {
    worksIn: 'server',
    does: (context, request, gameId, { args }) =>
      (args[0] === 'timeline' ? recapTimeline : recap)(context, request, gameId),
  },
  chapter: {
    worksIn: 'server',
    replaces: true,
    does: (context, request, gameId, { args: [page, , part = '0'], values }) =>
      recap(context, request, gameId, { page: numberIn(values[0] ?? page), part: numberIn(part) }),
  },
  export: {
    worksIn: 'server',
    does(context, request, gameId, { args: [format] }) {
      if (format !== 'csv' && format !== 'json') throw neverOffered();
      return exportOf(context, request, gameId, format);
    },
  },
};

export function recordPlaceIn([step, skip]: readonly string[]): RecordPlace {
  return { step: numberIn(step), skip: numberIn(skip) };
}

import { errors } from '../../support/fake-discord.ts';
import { CHANNEL, isBoard, Room } from '../../support/room.ts';
import { gather, numbered, startGame } from '../../support/tables.ts';

export const missionVote = (options = {}) => startGame('mission-vote', numbered(5), options);

export const village = (options = {}) =>
  startGame('village', numbered(9), { settings: { minutes: 60 }, ...options });

export async function lobby() {
  const room = new Room();
  const [host, guest] = room.people('Ana', 'Ben');
  await gather(host, 'mission-vote', [host]);
  return { room, host, guest };
}

export const isPublic = ({ route }) => /^\/channels\/\d/.test(route);
export const isDm = ({ route }) => route.startsWith('/channels/dm');
export const isSend = (request) => request.method === 'POST' && isPublic(request);
export const isEdit = (request) => request.method === 'PATCH';
export const isDeletion = (request) => request.method === 'DELETE';
export const says = (text) => (request) => JSON.stringify(request.body ?? '').includes(text);
export const isBoardSend = (request) =>
  isSend(request) && /:(card|join)"/.test(JSON.stringify(request.body));

/** Fails the matching requests, one unless told, and returns the list that it puts them into. */
export function failing(
  room,
  matches,
  { error = errors.server, times = 1, afterEffect = false } = {},
) {
  const failed = [];
  const next = room.discord.intercept;
  room.discord.intercept = (request, perform) => {
    if (failed.length >= times || !matches(request)) return next(request, perform);
    failed.push(request);
    if (afterEffect) perform();
    throw error(request);
  };
  return failed;
}

export const always = Number.POSITIVE_INFINITY;
export const refusal =
  (code, status = 403) =>
  (request) =>
    errors.api(code, status, request);
export const rateLimit = (wait) => (request) => errors.rateLimit(wait, request);

/** The courier's requests while `act` runs. */
export async function requestsDuring(room, act) {
  const before = room.discord.requests.length;
  await act();
  return room.discord.requests
    .slice(before)
    .filter(({ route }) => !/^\/(interactions|webhooks)/.test(route));
}

export function boardsIn(room, channelId = CHANNEL) {
  return room.channel(channelId).filter(isBoard);
}

export function timesSaid(room, text, channelId = CHANNEL) {
  return room.said(channelId).split(text).length - 1;
}

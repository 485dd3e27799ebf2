import { readFile } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { pageAction } from './protocol.ts';
import type { Room } from './room.ts';
import type { Attachment, User } from './stand-in/model.ts';

/** From dist/src/demo, where this file runs, to the bundled page. */
const PAGE_FOLDER = new URL('../../page/', import.meta.url);

const ASSETS = new Map([
  ['/', { file: 'index.html', type: 'text/html' }],
  ['/main.js', { file: 'main.js', type: 'text/javascript' }],
  ['/style.css', { file: 'style.css', type: 'text/css' }],
]);

const HEADERS = new Map([
  ['content-security-policy', "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"],
  ['cross-origin-resource-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['cache-control', 'no-store'],
]);

/** Gathers a burst of messages into one view. */
const VIEW_DELAY = 15;

/** Keeps other web sites out, including one whose name has been pointed at 127.0.0.1. */
function isOwnPage({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const ownHosts = [`127.0.0.1:${socket.localPort}`, `localhost:${socket.localPort}`];
  return ownHosts.includes(host ?? '') && (origin === undefined || origin === `http://${host}`);
}

function refuse(response: ServerResponse, status: number, error: string): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ error }));
}

function streamViews(room: Room, user: User, response: ServerResponse): void {
  let timer: NodeJS.Timeout | undefined;
  const send = (): void => {
    timer = undefined;
    response.write(`data: ${JSON.stringify(room.viewFor(user))}\n\n`);
  };
  const sendSoon = (): void => {
    timer ??= setTimeout(send, VIEW_DELAY);
  };
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  send();
  room.on('change', sendSoon);
  response.on('close', () => {
    room.off('change', sendSoon);
    clearTimeout(timer);
  });
}

function sendFile(file: Attachment, response: ServerResponse): void {
  response.writeHead(200, {
    'content-type': file.contentType,
    'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(file.filename)}`,
  });
  response.end(file.data);
}

async function serve(
  room: Room,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  response.setHeaders(HEADERS);
  if (!isOwnPage(request)) return refuse(response, 403, 'Open the address that the demo printed.');

  const { pathname, searchParams: query } = new URL(`http://127.0.0.1${request.url}`);
  const asset = ASSETS.get(pathname);
  if (asset) {
    const bytes = await readFile(new URL(asset.file, PAGE_FOLDER));
    response.writeHead(200, { 'content-type': `${asset.type}; charset=utf-8` }).end(bytes);
    return;
  }

  const user = room.seat(Number(query.get('seat') ?? Number.NaN));
  if (!user) return refuse(response, 404, 'There is no such seat.');
  if (pathname === '/views') return streamViews(room, user, response);
  if (pathname === '/act' && request.method === 'POST') {
    const action = pageAction.safeParse(await json(request).catch(() => undefined));
    if (!action.success) return refuse(response, 400, 'The table does not know that action.');
    const outcome = await room.act(user, action.data);
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(outcome));
    return;
  }
  const file = room.fileFor(user, query.get('message') ?? '', query.get('file') ?? '');
  if (pathname === '/file' && file) return sendFile(file, response);
  refuse(response, 404, 'There is nothing here.');
}

export function pageListener(room: Room): RequestListener {
  return (request, response) => {
    serve(room, request, response).catch((error) => {
      if (response.headersSent) response.destroy();
      else refuse(response, 500, `The practice table failed: ${error}`);
    });
  };
}

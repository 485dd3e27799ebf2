import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import { ACCOUNT_ROUTES } from './account-routes.ts';
import { CHANNEL_ROUTES } from './channel-routes.ts';
import { InvalidBody, Refusal, refuseIfInvalid } from './errors.ts';
import type { Fault, LoggedRequest } from './faults.ts';
import type { FieldError } from './field-errors.ts';
import { INTERACTION_ROUTES } from './interaction-routes.ts';
import type { Latency } from './latency.ts';
import type { Verdict } from './rate-limiter.ts';
import { readBody } from './request-body.ts';
import type { Backend, Route } from './route.ts';

const PREFIX = '/api/v10';

export const ROUTES = [...INTERACTION_ROUTES, ...CHANNEL_ROUTES, ...ACCOUNT_ROUTES].map(
  (route) => ({
    ...route,
    pattern: new RegExp(`^${PREFIX}${route.path.replace(/{\w+}/g, '([\\w-]+)')}$`),
  }),
);

const LONG_LABEL: FieldError = {
  path: 'components.0.components.0.label',
  code: 'BASE_TYPE_MAX_LENGTH',
  message: 'Must be 80 or fewer in length.',
};

interface Reply {
  status: number;
  json?: object;
  headers?: Record<string, string>;
}

function findRoute(method: string, url: URL): { route: Route; params: string[] } {
  if (url.searchParams.get('with_response') === 'true') {
    throw new Refusal('unknownRoute', 'the stand-in does not support with_response');
  }
  for (const route of ROUTES) {
    const match = route.method === method && route.pattern.exec(url.pathname);
    if (match) return { route, params: match.slice(1) };
  }
  throw new Refusal('unknownRoute', 'the stand-in has no such route');
}

function rateLimited(retryAfterMs: number): Reply {
  const seconds = retryAfterMs / 1000;
  return {
    status: 429,
    headers: { 'retry-after': String(seconds), 'x-ratelimit-scope': 'user' },
    json: { message: 'You are being rate limited.', retry_after: seconds, global: false },
  };
}

function admit(discord: Backend, { method, path }: LoggedRequest, params: string[]): Verdict {
  if (!discord.conditions.rateLimits) return { allowed: true, headers: {} };
  const [channelId = '', messageId = ''] = params;
  const now = discord.clock.now();
  const message = discord.world.channels.get(channelId)?.messages.get(messageId);
  const messageAge = message && now - message.createdAt;
  return discord.limiter.admit({ method, path, messageAge }, now);
}

async function suffer({ plan, cleared }: Fault, perform: () => Reply): Promise<Reply> {
  const withheld = plan.afterEffect ? perform() : undefined;
  if (plan.fail === 'rateLimit') return rateLimited(plan.retryAfterMs ?? 100);
  if (plan.fail === 'invalidBody') throw new InvalidBody(plan.errors ?? [LONG_LABEL], []);
  if (plan.fail !== 'hang') throw new Refusal(plan.fail);
  await cleared;
  return withheld ?? perform();
}

/** Why a body does not fit Discord's schema for its route. */
export type SchemaCheck = (route: Route, body: unknown) => string[];

export interface RestOptions {
  logRequests: boolean;
  latency: Latency;
  schemaCheck: SchemaCheck | undefined;
}

/** Discord's REST API: finds the route, checks the token, limits and body, and applies faults. */
export function restListener(discord: Backend, options: RestOptions): RequestListener {
  const { schemaCheck } = options;

  async function answer(
    request: IncomingMessage,
    response: ServerResponse,
    entry: LoggedRequest,
    url: URL,
    delay: number | undefined,
  ): Promise<Reply> {
    const { body, uploads } = await readBody(request);
    entry.body = body;
    if (delay) await pause(delay);
    const { route, params } = findRoute(entry.method, url);
    if (!route.byInteractionToken && request.headers.authorization !== `Bot ${discord.token}`) {
      throw new Refusal('unauthorized');
    }
    const verdict = admit(discord, entry, params);
    // Set now, because a refusal carries them too.
    response.setHeaders(new Map(Object.entries(verdict.headers)));
    if (!verdict.allowed) {
      entry.code = verdict.body.code;
      return { status: 429, json: verdict.body };
    }
    const perform = (): Reply => {
      if (schemaCheck) refuseIfInvalid(schemaCheck(route, body));
      const violation = (breach: string): void => record(entry, breach);
      const json = route.handle(discord, { params, body, uploads, violation });
      return { status: json ? 200 : 204, json };
    };
    const fault = discord.faults.strike(entry);
    if (!fault) return perform();
    const interaction = route.byInteractionToken && discord.interactions.find(params[1] ?? '');
    if (interaction) interaction.excused = true;
    return suffer(fault, perform);
  }

  function record({ method, path }: LoggedRequest, breach: string): void {
    discord.violations.push(`${method} ${path}: ${breach}`);
  }

  return async (request, response) => {
    // discord.js percent-encodes the @ of @original.
    const url = new URL(`http://127.0.0.1${request.url?.replaceAll('%40', '@')}`);
    const path = url.pathname.replace(PREFIX, '');
    const entry: LoggedRequest = { method: request.method ?? '', path, body: undefined };
    if (options.logRequests) discord.requests.push(entry);

    const delay = discord.conditions.latency ? options.latency.next() : undefined;
    const answered = answer(request, response, entry, url, delay?.before);
    const { status, json, headers } = await answered.catch((error): Reply => {
      // A bot that is killed halfway through a request has broken no rule.
      const crash = request.complete ? [`the stand-in failed: ${error}`] : [];
      const refusal = error instanceof Refusal ? error : new Refusal('serverError', ...crash);
      for (const breach of refusal.breaches) record(entry, breach);
      entry.code = refusal.code;
      return { status: refusal.status, json: refusal };
    });
    // Written out first, so that the answer tells of the moment of the effect.
    const text = json && JSON.stringify(json);
    if (delay) await pause(delay.after);
    entry.status = status;
    response.writeHead(status, { ...headers, ...(json && { 'content-type': 'application/json' }) });
    response.end(text);
  };
}

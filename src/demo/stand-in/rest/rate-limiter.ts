import { LIMITS, type LimitName, OLD_MESSAGE_AGE } from '../facts.ts';

export interface Bucket {
  limit: LimitName;
  /** Left out for `global`. */
  channelId?: string;
}

type Headers = Record<string, string>;

export interface Limited {
  allowed: false;
  limit: LimitName;
  /** Exact, where `Retry-After` is rounded up to whole seconds. */
  retryAfterMs: number;
  headers: Headers;
  /** The JSON of the 429. */
  body: { message: string; retry_after: number; global: boolean; code?: number };
}

export type Verdict = { allowed: true; headers: Headers } | Limited;

export interface LimitedRequest {
  method: string;
  /** Such as `/channels/1/messages`. */
  path: string;
  /** For an edit: the milliseconds since the message was sent. */
  messageAge?: number;
}

interface Window {
  used: number;
  endsAt: number;
}

const INTERACTION_PATH = /^\/(interactions|webhooks)\//;
const MESSAGE_PATH = /^\/channels\/([^/]+)\/messages(\/|$)/;
const LIMIT_BY_METHOD: Record<string, LimitName> = {
  POST: 'send',
  PATCH: 'edit',
  DELETE: 'delete',
};
const OLD_EDIT_ERROR = {
  code: 30046,
  message: 'Maximum number of edits to messages older than 1 hour reached.',
};

function seconds(milliseconds: number): string {
  return (milliseconds / 1000).toFixed(3);
}

/** No header announces the global limit or the one on old messages before it is broken. */
function bucketHeaders(limit: LimitName, { used, endsAt }: Window, now: number): Headers {
  if (limit === 'global' || limit === 'oldEdit') return {};
  const { requests } = LIMITS[limit];
  return {
    'x-ratelimit-limit': String(requests),
    'x-ratelimit-remaining': String(requests - used),
    'x-ratelimit-reset': seconds(endsAt),
    'x-ratelimit-reset-after': seconds(endsAt - now),
    'x-ratelimit-bucket': `message-${limit}`,
  };
}

function limited(limit: LimitName, retryAfterMs: number, headers: Headers): Limited {
  const global = limit === 'global';
  return {
    allowed: false,
    limit,
    retryAfterMs,
    headers: {
      ...headers,
      'retry-after': String(Math.ceil(retryAfterMs / 1000)),
      'x-ratelimit-scope': global ? 'global' : 'user',
      ...(global && { 'x-ratelimit-global': 'true' }),
    },
    body: {
      message: 'You are being rate limited.',
      retry_after: retryAfterMs / 1000,
      global,
      ...(limit === 'oldEdit' && OLD_EDIT_ERROR),
    },
  };
}

/** Discord's rate limits. A bucket's window opens with its first request. It reads no clock. */
export class RateLimiter {
  /** How many requests each limit has refused. */
  readonly refused: Record<LimitName, number> = {
    send: 0,
    edit: 0,
    delete: 0,
    oldEdit: 0,
    global: 0,
  };
  readonly #windows = new Map<string, Window>();

  get refusedInAll(): number {
    return Object.values(this.refused).reduce((sum, count) => sum + count);
  }

  /** Counts one request against one bucket. */
  take({ limit, channelId = '' }: Bucket, now: number): Verdict {
    const { requests, per } = LIMITS[limit];
    const key = `${limit}/${channelId}`;
    let window = this.#windows.get(key);
    // A test's clock can be set back, which must not stretch a window.
    if (!window || now >= window.endsAt || now < window.endsAt - per) {
      window = { used: 0, endsAt: now + per };
      this.#windows.set(key, window);
    }
    if (window.used === requests) {
      this.refused[limit] += 1;
      return limited(limit, window.endsAt - now, bucketHeaders(limit, window, now));
    }
    window.used += 1;
    return { allowed: true, headers: bucketHeaders(limit, window, now) };
  }

  /** Counts a request against every bucket that it falls in, as far as the first that is full. */
  admit({ method, path, messageAge = 0 }: LimitedRequest, now: number): Verdict {
    if (INTERACTION_PATH.test(path)) return { allowed: true, headers: {} };
    const overall = this.take({ limit: 'global' }, now);
    const channelId = MESSAGE_PATH.exec(path)?.[1];
    const limit = LIMIT_BY_METHOD[method];
    if (!overall.allowed || !channelId || !limit) return overall;

    const inChannel = this.take({ limit, channelId }, now);
    if (!inChannel.allowed || limit !== 'edit' || messageAge <= OLD_MESSAGE_AGE) return inChannel;
    const ofOld = this.take({ limit: 'oldEdit', channelId }, now);
    return { ...ofOld, headers: { ...inChannel.headers, ...ofOld.headers } };
  }
}

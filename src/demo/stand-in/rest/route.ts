import type { Messages } from '../chat/messages.ts';
import type { Clock } from '../clock.ts';
import type { Gateway } from '../gateway.ts';
import type { Interactions } from '../interactions.ts';
import type { Upload } from '../model.ts';
import type { Commands } from '../slash/commands.ts';
import type { World } from '../world.ts';
import type { Faults, LoggedRequest } from './faults.ts';
import type { Quarantine } from './quarantine.ts';
import type { RateLimiter } from './rate-limiter.ts';

/** What makes the stand-in slow. A test may change these at any time. */
export interface Conditions {
  latency: boolean;
  rateLimits: boolean;
}

/** What the REST API reads and changes of the stand-in. */
export interface Backend {
  readonly gatewayUrl: string;
  readonly token: string;
  readonly violations: string[];
  readonly requests: LoggedRequest[];
  readonly conditions: Conditions;
  readonly clock: Clock;
  readonly limiter: RateLimiter;
  readonly quarantine: Quarantine;
  readonly faults: Faults;
  readonly world: World;
  readonly gateway: Gateway;
  readonly messages: Messages;
  readonly commands: Commands;
  readonly interactions: Interactions;
}

export interface RouteRequest {
  /** The path's `{parameters}`, in order. */
  params: string[];
  body: unknown;
  uploads: ReadonlyMap<string, Upload>;
  /** Records a violation that Discord would let through without an error. */
  violation(breach: string): void;
}

export interface Route {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Spelled as in Discord's OpenAPI file, which is looked up by it. */
  path: string;
  /** An interaction's token in the path stands in for the bot's. */
  byInteractionToken?: true;
  /** Returns the JSON answer, or nothing for 204. Throws a `Refusal`. */
  handle(discord: Backend, request: RouteRequest): object | undefined;
}

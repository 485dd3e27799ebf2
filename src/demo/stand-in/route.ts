import type { Upload } from './model.ts';
import type { StandIn } from './stand-in.ts';

export interface RouteRequest {
  /** The path's `{parameters}`, in order. */
  params: string[];
  query: URLSearchParams;
  body: unknown;
  uploads: ReadonlyMap<string, Upload>;
  /** Records a violation that Discord would let through without an error. */
  violation(breach: string): void;
}

export interface Route {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH';
  /** Spelled as in Discord's OpenAPI file, which is looked up by it. */
  path: string;
  /** An interaction's token in the path stands in for the bot's. */
  byInteractionToken?: true;
  /** Returns the JSON answer, or nothing for 204. Throws a `Refusal`. */
  handle(discord: StandIn, request: RouteRequest): object | undefined;
}

export type { Logger } from 'pino';

export interface ErrorSummary {
  readonly name: string;
  readonly code?: string | number;
  readonly status?: number;
  readonly at?: string[];
}

type Coded = { readonly code?: unknown; readonly status?: unknown };

const STACK_FRAME = /^ {4}at .+:\d+:\d+\)?$/;
const FRAMES_KEPT = 6;

/**
 * All that may be logged of an error. Its message and other fields can hold a request body, an
 * interaction token or a rejected value, and so a role. One that only wraps another gets its code.
 */
export function describeError(error: unknown): ErrorSummary {
  if (!(error instanceof Error)) return { name: typeof error };
  const { code = describeError(error.cause).code, status } = error as Coded;
  const frames = (error.stack ?? '').replace(error.message, '').split('\n');
  return {
    name: error.constructor.name,
    code: typeof code === 'string' || typeof code === 'number' ? code : undefined,
    status: typeof status === 'number' ? status : undefined,
    at: frames
      .filter((line) => STACK_FRAME.test(line))
      .slice(0, FRAMES_KEPT)
      .map((line) => line.trim()),
  };
}

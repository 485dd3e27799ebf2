import type { ErrorName } from './errors.ts';
import type { FieldError } from './field-errors.ts';

export interface LoggedRequest {
  method: string;
  /** Without `/api/v10` and the query. */
  path: string;
  body: unknown;
  /** Unset while the request hangs. */
  status?: number;
  code?: number;
}

export interface FaultPlan {
  /** `hang` holds the request until the fault is cleared, and then lets it carry on. */
  fail: ErrorName | 'rateLimit' | 'hang';
  method?: string;
  path?: RegExp;
  when?(request: LoggedRequest): boolean;
  /** The request takes effect first, and only its answer fails. */
  afterEffect?: boolean;
  /** How many requests it hits: one, unless told. */
  times?: number;
  retryAfterMs?: number;
  /** What an `invalidBody` complains of: one label that is too long, unless told. */
  errors?: FieldError[];
}

export interface Fault {
  readonly plan: FaultPlan;
  readonly cleared: Promise<void>;
  hits: number;
  clear(): void;
}

/** Failures that wait for a matching request. */
export class Faults {
  readonly #active = new Set<Fault>();

  inject(plan: FaultPlan): Fault {
    let release: () => void;
    const fault: Fault = {
      plan,
      hits: 0,
      cleared: new Promise((resolve) => {
        release = resolve;
      }),
      clear: () => {
        this.#active.delete(fault);
        release();
      },
    };
    this.#active.add(fault);
    return fault;
  }

  /** The fault that hits this request, if any. */
  strike(request: LoggedRequest): Fault | undefined {
    for (const fault of this.#active) {
      const { method = request.method, path, when, times = 1 } = fault.plan;
      if (method !== request.method || path?.test(request.path) === false) continue;
      if (when?.(request) === false) continue;
      fault.hits += 1;
      if (fault.hits >= times) this.#active.delete(fault);
      return fault;
    }
    return undefined;
  }
}

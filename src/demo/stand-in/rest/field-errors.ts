/** One complaint of a 50035. */
export interface FieldError {
  /** Such as `components.0.custom_id`, or empty for the body as a whole. */
  path: string;
  code: string;
  message: string;
}

interface ErrorTree {
  _errors?: Omit<FieldError, 'path'>[];
  [field: string]: unknown;
}

/** Discord's `errors` object, which has the shape of the body, with indexes as keys. */
export function errorTree(errors: readonly FieldError[]): object {
  const root: ErrorTree = {};
  for (const { path, ...error } of errors) {
    let node = root;
    for (const field of path.split('.').filter(Boolean)) {
      node[field] ??= {};
      node = node[field] as ErrorTree;
    }
    node._errors = [...(node._errors ?? []), error];
  }
  return root;
}

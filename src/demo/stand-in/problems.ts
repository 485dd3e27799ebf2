import type { z } from 'zod';
import { InvalidBody } from './rest/errors.ts';

export function describeIssues(error: z.ZodError): string[] {
  return error.issues.map((issue) => `${issue.path.join('.') || 'body'}: ${issue.message}`);
}

export function parseOrRefuse<T>(schema: z.ZodType<T>, body: unknown): T {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  const errors = parsed.error.issues.map(({ path, code, message }) => ({
    path: path.join('.'),
    code: code.toUpperCase(),
    message,
  }));
  throw new InvalidBody(errors, describeIssues(parsed.error));
}

export function repeated<T>(values: readonly T[]): T[] {
  return [...new Set(values.filter((value, index) => values.indexOf(value) !== index))];
}

export function allDifferent(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

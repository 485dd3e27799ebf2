import type { z } from 'zod';
import { Refusal } from './errors.ts';

export function describeIssues(error: z.ZodError): string[] {
  return error.issues.map((issue) => `${issue.path.join('.') || 'body'}: ${issue.message}`);
}

export function parseOrRefuse<T>(schema: z.ZodType<T>, body: unknown): T {
  const parsed = schema.safeParse(body);
  if (!parsed.success) throw new Refusal('invalidBody', ...describeIssues(parsed.error));
  return parsed.data;
}

export function repeated<T>(values: readonly T[]): T[] {
  return [...new Set(values.filter((value, index) => values.indexOf(value) !== index))];
}

export function allDifferent(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

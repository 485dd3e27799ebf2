/** Whether an error, or its cause, has one of these codes. `SQLITE_IOERR` covers its subcodes. */
export function hasCode(error: unknown, ...codes: string[]): boolean {
  if (!(error instanceof Error)) return false;
  const { code } = error as { code?: unknown };
  const matches = (wanted: string): boolean => `${code}_`.startsWith(`${wanted}_`);
  return codes.some(matches) || hasCode(error.cause, ...codes);
}

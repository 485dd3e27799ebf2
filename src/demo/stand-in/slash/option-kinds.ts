// The practice page bundles this file, so it imports nothing.

export const OptionKind = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
} as const;

export function isBranch(option: { type: number }): boolean {
  return option.type === OptionKind.subcommand || option.type === OptionKind.group;
}

// The practice page bundles this file, so it imports nothing.

export const Kind = {
  row: 1,
  button: 2,
  select: 3,
  textInput: 4,
  text: 10,
  gallery: 12,
  file: 13,
  container: 17,
  label: 18,
} as const;

export const LINK_STYLE = 5;

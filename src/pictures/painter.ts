import type { Account } from '../engine/account.ts';

/** All that it takes to draw one picture: a sketch, or the whole story of a finished game. */
export type PictureRequest = { readonly kind: string; readonly names: readonly string[] } & (
  | { readonly sketch: unknown }
  | { readonly account: Account }
);

export interface Painting {
  readonly png: Uint8Array;
  readonly alt: string;
}

export interface Painter {
  paint(request: PictureRequest, signal: AbortSignal): Promise<Painting>;
}

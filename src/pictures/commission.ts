import type { Fact } from '../engine/facts.ts';
import type { Secrets } from '../engine/game.ts';

/** All that it takes to draw one picture: a sketch, or the whole story of a finished game. */
export type Commission = { readonly kind: string; readonly names: readonly string[] } & (
  | { readonly sketch: unknown }
  | { readonly facts: readonly Fact[]; readonly secrets: Secrets }
);

export interface Painting {
  readonly png: Uint8Array;
  readonly alt: string;
}

export interface Painter {
  paint(commission: Commission): Promise<Painting>;
}

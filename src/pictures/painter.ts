import type { Account } from '../engine/contract/account.ts';
import type { Language } from '../messages/languages.ts';

/** All that it takes to paint: a sketch, or the whole story of a finished game. */
export type PictureRequest = {
  readonly kind: string;
  readonly language: Language;
  readonly names: readonly string[];
} & ({ readonly sketch: unknown } | { readonly account: Account; readonly appendix?: boolean });

export interface Image {
  readonly png: Uint8Array;
  readonly alt: string;
}

export interface Painting extends Image {
  /** The further pictures of an appendix, in order. */
  readonly more?: readonly Image[];
}

export interface Painter {
  paint(request: PictureRequest, signal: AbortSignal): Promise<Painting>;
}

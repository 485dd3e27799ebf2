import { Kind } from './component-kinds.ts';
import type { Button, Component, Select } from './components.ts';

// The practice page bundles this file, so it imports nothing but types and constants.

export const Flag = {
  suppressEmbeds: 1 << 2,
  ephemeral: 1 << 6,
  loading: 1 << 7,
  silent: 1 << 12,
  componentsV2: 1 << 15,
} as const;

export const ATTACHMENT_SCHEME = 'attachment://';

/** Every component of a message, nested ones included, in reading order. */
export function flatten(components: readonly Component[]): Component[] {
  const all: Component[] = [];
  for (const component of components) {
    all.push(component);
    if ('components' in component) all.push(...flatten(component.components));
  }
  return all;
}

export function textsOf(components: readonly Component[]): string[] {
  return flatten(components).flatMap((each) => (each.type === Kind.text ? [each.content] : []));
}

export function controlsOf(components: readonly Component[]): (Button | Select)[] {
  return flatten(components).filter(
    (each) => each.type === Kind.button || each.type === Kind.select,
  );
}

/** The names of the uploads that galleries and file components point at. */
export function filesShownBy(components: readonly Component[]): string[] {
  return flatten(components)
    .flatMap((each) => {
      if (each.type === Kind.gallery) return each.items.map((item) => item.media.url);
      return each.type === Kind.file ? [each.file.url] : [];
    })
    .map((url) => url.slice(ATTACHMENT_SCHEME.length));
}

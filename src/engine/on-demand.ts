import { createRequire } from 'node:module';

/** Unlike `import()`, this lets synchronous code put off loading a package until it is needed. */
export const loadPackage: NodeJS.Require = createRequire(import.meta.url);

/** Runs `make` at the first call, and keeps the result. */
export function onDemand<T extends object>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

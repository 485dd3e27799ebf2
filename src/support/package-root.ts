import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** The package asks for itself by name, which holds from the source, from `dist` and installed. */
export const PACKAGE_ROOT = dirname(
  createRequire(import.meta.url).resolve('nightjar/package.json'),
);

import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

/** out/main, where the build puts entries and shared chunks side by side. */
export const BUILD_FOLDER = dirname(fileURLToPath(import.meta.url));

import { extname } from 'node:path';

export const EXTENSIONS = { session: ['json'], case: ['mjs', 'js'] };

/** A case is code, so only a file that is named as one is ever run. */
export const isCase = (path: string) => EXTENSIONS.case.includes(extname(path).slice(1).toLowerCase());

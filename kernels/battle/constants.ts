import { PURPOSES } from '../base/random.ts';
import { ABSENT } from '../grid/layout.ts';
import { HULLS } from './hulls.ts';
import { CELL, FIELDS } from './records.ts';
import { RULES } from './rules.ts';

/** What WGSL that handles ships and shots may name. */
export const BATTLE_CONSTANTS = { ...FIELDS, ...HULLS, ...RULES, ...PURPOSES, ABSENT, CELL };

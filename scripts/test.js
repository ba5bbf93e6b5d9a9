import { findChromium, installChromium } from './chromium.js';
import { build, must, tool } from './steps.js';

build();
if (!(await findChromium())) installChromium();
must(tool('vitest', ['run']));
must(tool('playwright', ['test']));

import { STAGES } from '../../../../kernels/base/fault.ts';
import { SOURCES } from '../../../../kernels/base/sources.ts';
import { HULL_CLASSES, HULLS } from '../../../../kernels/battle/hulls.ts';
import { FAULTS } from '../../../../kernels/faults.ts';
import { catalogueCalls } from '../../../protocol/catalogue.ts';
import { scenarioSchema } from '../../../protocol/setup.ts';
import { defaultScenario, maxShips } from '../battle/capacity.ts';
import { defineService } from '../service.ts';

export default defineService(catalogueCalls, ({ gpu }) => ({
  catalogue: () => ({
    adapter: { name: gpu.name, software: gpu.software, maxShips: maxShips(gpu) },
    stages: [...STAGES],
    faults: FAULTS.map(({ id, stage, title, lesson, watchFor, trigger, replacements }) => ({
      id,
      stage,
      title,
      lesson,
      watchFor,
      trigger: { scenario: scenarioSchema.parse(trigger.scenario), frames: trigger.frames },
      diffs: Object.entries(replacements).map(([file, buggy]) => ({ file, buggy, corrected: SOURCES[file] })),
    })),
    hullClasses: HULL_CLASSES.map((name, index) => ({
      name,
      hull: HULLS.FULL_HULL[index],
      shield: HULLS.FULL_SHIELD[index],
    })),
    defaultScenario: defaultScenario(gpu),
  }),
}));

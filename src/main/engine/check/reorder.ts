import { SOURCES } from '../../../../kernels/base/sources.ts';
import type { Outline } from './outline.ts';

/** Uniform ids must not be computed from the lane, or a barrier behind them would no longer compile. */
const TAKES_LANE: Record<string, boolean | undefined> = {
  num_workgroups: false,
  workgroup_id: false,
  local_invocation_index: true,
  local_invocation_id: true,
  global_invocation_id: true,
};

const BUILTINS = /@\s*builtin\s*\(\s*(\w+)/g;

const PARAMETERS = [
  '@builtin(local_invocation_index) misfire_lane: u32',
  '@builtin(workgroup_id) misfire_id: vec3u',
  '@builtin(num_workgroups) misfire_launched: vec3u',
];

/** Subgroup operations tie ids to the hardware's lanes, and a kernel that polls a buffer may wait on an earlier workgroup. */
function dependsOnOrder(outline: Outline, entry: string, buffers: string[]): boolean {
  const reached = outline.reachedBy(entry);
  const polled = outline.argumentsOf('atomicLoad|atomicExchange|atomicCompareExchangeWeak', reached);
  return (
    outline.argumentsOf(String.raw`(?:subgroup|quad)[A-Z]\w*`, reached).length > 0 ||
    polled.some((pointer) => buffers.includes(outline.variableIn(pointer) ?? buffers[0]))
  );
}

const itemsOf = (list: string) => list.split(',').filter((item) => item.trim());

/** An entry point that takes its ids from reorder.wgsl; undefined when it takes a builtin that is not there. */
function rewritten(outline: Outline, entry: string): string | undefined {
  const [, head, parameters, body] = /^([^]*?\bfn\s+[^\s(]+\s*)\(([^{]*)\)\s*{([^]*)$/.exec(
    outline.textOf(entry),
  )!;
  const builtins = [
    ...`${[...outline.reachedBy(entry)].map((name) => outline.textOf(name))}`.matchAll(BUILTINS),
  ];
  if (builtins.some(([, builtin]) => TAKES_LANE[builtin] === undefined)) return undefined;

  const [x, y = '1', z = '1'] = outline.workgroupOf(entry);
  const group = `MisfireGroup(vec3u(u32(${x}), u32(${y}), u32(${z})), misfire_id, misfire_launched)`;
  const valueOf = (item: string): string => {
    const [[, builtin] = []] = item.matchAll(BUILTINS);
    if (builtin) return `misfire_${builtin}(${group}${TAKES_LANE[builtin] ? ', misfire_lane' : ''})`;
    const struct = item.split(':')[1].trim();
    return `${struct}(${itemsOf(/{([^]*)}/.exec(outline.textOf(struct))?.[1] ?? '').map(valueOf)})`;
  };
  const lets = itemsOf(parameters).map(
    (item) => `let ${/([^\s):]+)\s*:/.exec(item)![1]} = ${valueOf(item)};`,
  );
  return `${head}(${PARAMETERS.join(', ')}) { ${lets.join(' ')}${body}`;
}

/** The kernel with its threads and workgroups in another order, and the entry points that had to stay as they were. */
export function reordered(
  outline: Outline,
  entries: string[],
  buffers: string[],
): { text: string; kept: string[] } {
  let text = outline.code;
  const kept = entries.filter((entry) => {
    const replacement = dependsOnOrder(outline, entry, buffers) ? undefined : rewritten(outline, entry);
    if (replacement) text = text.replace(outline.textOf(entry), () => replacement);
    return !replacement;
  });
  return { text: `${text}\n${SOURCES['compare/reorder.wgsl']}`, kept };
}

<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Catalogue } from '../../../protocol/catalogue.ts';
  import { LIMITS } from '../../../protocol/limits.ts';
  import type { Scenario } from '../../../protocol/setup.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Select from '../../ui/Select.svelte';
  import { playback } from '../timeline/playback.svelte.ts';
  import type { MapSize } from '../view/camera.ts';
  import { viewpoint } from '../view/viewpoint.svelte.ts';

  let { catalogue, scenario }: { catalogue: Catalogue; scenario: Scenario } = $props();

  const PRESETS = [
    { value: 'fronts', label: 'Fronts' },
    { value: 'melee', label: 'Melee' },
  ] as const;

  async function change(changes: Partial<Scenario>) {
    const { map } = viewpoint;
    await playback.configure({ scenario: { ...scenario, ...changes } }, 0);
    viewpoint.select(null);
    playback.range = null;
    if (map !== viewpoint.map) viewpoint.lookFrom(null);
  }

  const field = <Key extends keyof Scenario>(key: Key) => ({
    value: scenario[key],
    onchange: (value: Scenario[Key]) => change({ [key]: value }),
  });

  const side = (key: keyof MapSize) => ({
    value: scenario.map?.[key] ?? null,
    placeholder: `auto: ${viewpoint.map[key]}`,
    min: 1,
    max: LIMITS.mapSide,
    onchange: (cells: number) => change({ map: { ...(scenario.map ?? viewpoint.map), [key]: cells } }),
    onclear: () => change({ map: null }),
  });
</script>

<Panel title="Scenario" flat>
  {#snippet actions()}
    <IconButton
      icon={Dices}
      label="Try another seed"
      onclick={() => change({ seed: Math.floor(Math.random() * 100_000) })}
    />
    <IconButton
      icon={Undo}
      label="Back to the default battle"
      onclick={() => change(catalogue.defaultScenario)}
    />
  {/snippet}
  <div>
    <Select label="Preset" options={PRESETS} {...field('preset')} />
    <NumberField label="Ships" min={0} max={catalogue.adapter.maxShips} {...field('ships')} />
    <NumberField label="Seed" min={0} max={LIMITS.seed} {...field('seed')} />
    <NumberField label="Map columns" {...side('columns')} />
    <NumberField label="Map rows" {...side('rows')} />
    <NumberField label="Channel noise" min={0} max={LIMITS.noise} step="any" {...field('noise')} />
  </div>
  <details>
    <summary class="muted">More settings</summary>
    <div class="more">
      <NumberField label="Teams" min={1} max={3} {...field('teams')} />
      <NumberField label="Criticals in 10,000 shots" min={0} max={10_000} {...field('criticals')} />
      <NumberField label="Border cells" min={1} max={LIMITS.border} {...field('border')} />
      <NumberField
        label="Shot pool"
        min={1}
        max={LIMITS.shotPool}
        placeholder="auto"
        onclear={() => change({ shotPool: null })}
        {...field('shotPool')}
      />
    </div>
  </details>
</Panel>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 8px;
  }
  .more {
    grid-template-columns: 1fr 1.3fr;
    margin-top: 6px;
  }
  summary {
    font-size: 12px;
    line-height: 24px;
    cursor: pointer;
  }
</style>

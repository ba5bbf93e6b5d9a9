<script lang="ts">
  import type { ComparePicture, StageWiring } from '../../protocol/compare.ts';
  import { formatCount } from '../ui/format.ts';
  import Panel from '../ui/Panel.svelte';
  import type { Focus } from './focus.svelte.ts';

  let {
    picture,
    wiring,
    focus,
  }: { picture: ComparePicture | undefined; wiring: StageWiring[]; focus: Focus } = $props();
</script>

<Panel title="Wrong elements{picture ? ` in frame ${formatCount(picture.chosen.stats.frame)}` : ''}" flat>
  <ol class="stages">
    {#each wiring as { stage, outputs } (stage)}
      {const wrongIn = $derived((buffer: string) =>
        picture?.stages.includes(stage) ? picture.wrong[buffer] : undefined,
      )}
      {const toneOf = (wrong?: number) => (wrong === undefined ? 'neutral' : wrong ? 'wrong' : 'right')}
      <li data-tone={toneOf(outputs.map(wrongIn).find(Boolean) ?? wrongIn(outputs[0]))}>
        <h3 class="mono">{stage}</h3>
        <div>
          {#each outputs as buffer (buffer)}
            {const wrong = $derived(wrongIn(buffer))}
            <button
              type="button"
              class="mono"
              data-tone={toneOf(wrong)}
              aria-label="{stage} {buffer}: {wrong === undefined ? 'not in this frame' : `${wrong} wrong`}"
              aria-current={focus.stage === stage && focus.buffer === buffer}
              onclick={() => focus.open(stage, buffer, wrong)}
            >
              <span>{buffer}</span>
              <b>{wrong === undefined ? '–' : wrong ? formatCount(wrong) : '✓'}</b>
            </button>
          {/each}
        </div>
      </li>
    {/each}
  </ol>
</Panel>

<style>
  li {
    display: grid;
    grid-template-columns: 76px minmax(0, 1fr);
  }
  li:not(:last-child) {
    padding-bottom: 4px;
  }
  h3,
  button {
    line-height: 24px;
  }
  button {
    display: flex;
    justify-content: space-between;
    width: 100%;
    padding: 0 8px;
    border-radius: 5px;
    color: var(--text-muted);
  }
  button:hover {
    background: var(--hover);
  }
  button[data-tone='wrong'] {
    color: var(--text);
  }
  button[aria-current='true'] {
    background: var(--accent-soft);
    color: var(--text);
  }
  b {
    color: var(--tone);
    font-weight: 600;
  }
</style>

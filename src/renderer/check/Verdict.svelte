<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { Checked } from '../../protocol/check.ts';
  import { engine } from '../connection/engine.svelte.ts';
  import { formatCount } from '../ui/format.ts';
  import { TONE_ICONS } from '../ui/tones.ts';
  import HintGuide from './HintGuide.svelte';
  import Sizes from './Sizes.svelte';

  let { result, tried }: Pick<Checked, 'result' | 'tried'> = $props();

  const tone = $derived(result.ok ? 'right' : 'wrong');
  const Icon = $derived(TONE_ICONS[tone]);
  const titleOf = (lesson: string) =>
    engine.catalogue?.faults.find(({ id }) => id === lesson)?.title ?? lesson;
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section class="verdict" aria-label="Result" tabindex="0">
  <div class="headline" data-tone={tone} role="status">
    <h3 class="row">
      <Icon size={20} />
      {result.ok ? 'Right at every size tried' : `Wrong at size ${formatCount(result.smallestSize)}`}
    </h3>
    {#if !result.ok}<p class="mono">{result.summary}</p>{/if}
    <p class="muted">
      {formatCount(result.sizes)}
      {result.sizes === 1 ? 'size' : 'sizes'}
      {result.ok ? `from ${formatCount(result.minSize)} to ${formatCount(result.maxSize)}` : 'tried'}, on {result.adapter}.
    </p>
  </div>

  {#if !result.ok}
    <h3 class="eyebrow">What the errors suggest</h3>
    {#each result.hints as hint (hint.id)}
      <div class="hint">
        <Lightbulb size={16} color="var(--warn)" />
        <div>
          <p>{hint.text}</p>
          {#if hint.lesson}
            <a href="#/labs/{hint.lesson}">Lesson: {titleOf(hint.lesson)}</a>
          {:else}
            <HintGuide id={hint.id} />
          {/if}
        </div>
      </div>
    {:else}
      <p class="muted">They fit no known pattern. Compare the wrong rows with the same rows of the inputs.</p>
    {/each}
  {/if}

  {#if result.minSize < result.maxSize}<Sizes
      {tried}
      minSize={result.minSize}
      maxSize={result.maxSize}
    />{/if}

  {#if result.notes.length}<h3 class="eyebrow">Notes</h3>{/if}
  {#each result.notes as note (note)}<p class="muted">{note}</p>{/each}
</section>

<style>
  .verdict {
    display: grid;
    align-content: start;
    gap: 10px;
    height: 100%;
    padding: 16px;
    overflow: auto;
    overflow-wrap: anywhere;
    outline-offset: -2px;
  }

  .headline {
    display: grid;
    gap: 10px;
    padding: 16px;
    border: 1px solid color-mix(in srgb, var(--tone) 35%, transparent);
    border-radius: var(--radius-large);
    background: var(--tone-soft);
  }

  .headline h3 {
    color: var(--tone);
    font-size: 18px;
  }

  .eyebrow {
    margin-top: 10px;
  }

  .hint {
    display: flex;
    gap: 10px;
    padding: 12px;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--raised);
  }

  .hint p {
    margin-bottom: 6px;
  }
</style>

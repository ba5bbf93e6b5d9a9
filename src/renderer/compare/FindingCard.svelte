<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Difference } from '../../protocol/compare.ts';
  import type { Finding } from '../../protocol/finding.ts';
  import { cellText, numberText } from '../../protocol/table.ts';
  import { formatCount } from '../ui/format.ts';

  let { finding, children }: { finding: Finding & Partial<Difference>; children?: Snippet } = $props();

  /** Below this, a number is a count or a place, and its bits say nothing. */
  const TELLING_BITS = 2 ** 24;

  const { frame, stage, buffer, index, field, element, expected, actual, wrong } = $derived(finding);
  const showsHex = $derived(
    [expected, actual].every((value) => value === Number(value) >>> 0) &&
      Math.max(Number(expected), Number(actual)) >= TELLING_BITS,
  );
</script>

<div class="card" role="group" aria-label="Finding">
  <p class="where">
    {#if frame === undefined}In{:else}In <strong>frame {formatCount(frame)}</strong>,{/if}
    the <strong>{stage}</strong> stage wrote
  </p>
  <p>
    <code class="place">
      {buffer}[{index}]{field ? `${/^[\w.]+$/.test(field) ? '.' : ', '}${field}` : ''}
    </code>
    {#if element}<span class="muted element">{element}</span>{/if}
  </p>
  <dl>
    {#each [['Expected', 'right', expected], ['Actual', 'wrong', actual]] as const as [name, tone, value] (name)}
      <div data-tone={tone}>
        <dt>{name}</dt>
        <dd class="mono">
          <b>{typeof value === 'number' ? numberText(value) : value}</b>
          {#if showsHex}<span class="muted">{cellText({ name, type: 'u32' }, Number(value), true)}</span>{/if}
        </dd>
      </div>
    {/each}
  </dl>
  <p class="muted rest">
    {wrong === 1
      ? 'It is the only wrong element there.'
      : `It is the first of ${formatCount(wrong)} wrong elements there.`}
    {#if frame !== undefined}All that ran before was right.{/if}
  </p>
  {@render children?.()}
</div>

<style>
  .card {
    display: grid;
    gap: 8px;
    padding: 12px;
    border: 1px solid color-mix(in srgb, var(--wrong) 45%, var(--border));
    border-radius: 10px;
    animation: appear 180ms ease-out;
  }
  .where {
    margin-bottom: -6px;
    color: var(--text-muted);
  }
  strong {
    color: var(--text);
  }
  .place {
    margin-right: 4px;
    font-size: 17px;
    font-weight: 650;
    overflow-wrap: anywhere;
  }
  .element {
    display: inline-block;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  dl div {
    min-width: 0;
    padding: 6px 9px 7px;
    border-radius: var(--radius);
    background: var(--tone-soft);
    color: var(--tone);
  }
  dt {
    font-size: 11px;
    font-weight: 600;
  }
  dd {
    display: grid;
    overflow-wrap: anywhere;
  }
  b {
    font-size: 15px;
    font-weight: 600;
  }
  .rest {
    font-size: 12px;
  }
</style>

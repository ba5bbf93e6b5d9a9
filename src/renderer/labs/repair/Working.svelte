<script lang="ts">
  import { counted } from '../../../protocol/import.ts';
  import type { BlockWorking } from '../../../protocol/repair-lab.ts';
  import Notice from '../../ui/Notice.svelte';

  let { working, skipped }: { working: BlockWorking; skipped: boolean } = $props();

  const { sent, received, repairable, syndromes, locator, corrections } = $derived(working);
  const damaged = $derived(received.filter((value, byte) => value !== sent[byte]).length);
  const reach = $derived(syndromes.length / 2);
  const SUPERSCRIPTS = ['', '', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸'];
  const terms = $derived(
    locator.flatMap((term, power) => (term ? `${term}${power ? 'x' : ''}${SUPERSCRIPTS[power]}` : [])),
  );
</script>

<div class="working">
  <section>
    <h3>Syndromes</h3>
    <p class="muted">The block's value at each root of the generator. Any damage moves them off zero.</p>
    <ol class="syndromes" aria-label="Syndromes">
      {#each syndromes as syndrome, root (root)}<li class={['mono', { muted: !syndrome }]}>
          {syndrome}
        </li>{/each}
    </ol>
  </section>
  <section>
    <h3>Locator</h3>
    <p class="muted">Berlekamp-Massey finds the shortest polynomial with a root for each damaged byte.</p>
    <p class="mono formula">
      {terms.length ? `Λ(x) = ${terms.join(' + ')}` : `None of degree ${reach} or less fits.`}
    </p>
  </section>
  <section>
    <h3>Corrections</h3>
    <p class="muted">Chien's search finds those roots, and Forney's formula the bits to flip at each.</p>
    {#if corrections.length}
      <ul aria-label="Corrections">
        {#each corrections as { byte, error, value } (byte)}
          <li class="mono">byte {byte}: {received[byte]} ^ {error} = <strong>{value}</strong></li>
        {/each}
      </ul>
    {:else}
      <p class="mono formula">
        {repairable ? 'None are needed.' : 'The roots do not match the degree, so none are made.'}
      </p>
    {/if}
  </section>
  {#if !repairable}
    <Notice tone="warn">
      Beyond repair: {damaged} bytes are damaged, and {syndromes.length} of parity can repair {reach}. The
      decoder says so, and leaves the block as it came.
    </Notice>
  {:else if damaged > reach}
    <Notice tone="warn">
      With {damaged} bytes damaged, the block lies nearer another codeword, and is wrongly repaired.
    </Notice>
  {:else}
    <Notice tone="right">
      {damaged
        ? `The corrected run repairs ${counted(damaged, 'damaged byte')}, of at most ${reach}.`
        : 'This block is undamaged.'}
    </Notice>
  {/if}
  {#if skipped && damaged}
    <Notice tone="wrong">The buggy run does none of this: no thread was launched for this block.</Notice>
  {/if}
</div>

<style>
  .working {
    display: grid;
    align-content: start;
    gap: 8px;
  }
  h3 {
    font-size: 13px;
  }
  p.muted {
    margin-bottom: 4px;
    font-size: 12px;
  }
  ol,
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    padding: 0;
    list-style: none;
  }
  li,
  .formula {
    padding: 3px 8px;
    border-radius: 4px;
    background: var(--sunken);
  }
  .syndromes {
    display: grid;
    grid-template-columns: repeat(16, minmax(0, 1fr));
    gap: 1px;
  }
  .syndromes li {
    padding: 4px 0;
    font-size: 10.5px;
    text-align: center;
  }
  strong {
    color: var(--right);
  }
</style>

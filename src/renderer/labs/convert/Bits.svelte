<script lang="ts">
  import { cellValue } from '../../../protocol/table.ts';

  let { bits }: { bits: number } = $props();

  const digits = $derived([...bits.toString(2).padStart(32, '0')]);
  const exponent = $derived((bits >>> 23) & 255);
  const fraction = $derived(bits & 0x7fffff);
  const value = $derived(cellValue('f32', bits));
  const fields = $derived([
    { name: 'sign', from: 0, to: 1, tone: 'warn', means: bits >>> 31 ? '−' : '+' },
    {
      name: 'exponent',
      from: 1,
      to: 9,
      tone: 'info',
      means: exponent === 255 ? 'all ones' : `2^${Math.max(1, exponent) - 127}`,
    },
    {
      name: 'fraction',
      from: 9,
      to: 32,
      tone: 'right',
      means:
        exponent === 255
          ? fraction
            ? 'not zero: NaN'
            : 'zero: infinity'
          : `× ${Math.sign(exponent) + fraction / 2 ** 23}`,
    },
  ]);
</script>

<figure role="img" aria-label="The bits of {value}: {digits.join('')}">
  {#each fields as { name, from, to, tone, means } (name)}
    <div data-tone={tone} style:flex={to - from}>
      <p class="digits mono">
        {#each digits.slice(from, to) as digit, at (at)}<span class={{ set: digit === '1' }}>
            {digit}
          </span>{/each}
      </p>
      <p class="means">{name === 'sign' ? '' : name} <b class="mono">{means}</b></p>
    </div>
  {/each}
</figure>

<style>
  figure {
    display: flex;
    flex: 1 1 440px;
    gap: 6px;
  }
  div {
    min-width: 0;
  }
  .digits {
    display: flex;
    gap: 1px;
  }
  span {
    flex: 1;
    border-radius: 3px;
    background: var(--tone-soft);
    color: var(--tone);
    line-height: 26px;
    text-align: center;
    transition: background 0.2s;
  }
  .set {
    background: var(--tone);
    color: var(--on-accent);
  }
  .means {
    color: var(--text-muted);
    font-size: 12px;
    text-align: center;
    white-space: nowrap;
  }
  b {
    color: var(--tone);
  }
</style>

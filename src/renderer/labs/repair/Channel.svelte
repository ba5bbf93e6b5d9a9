<script lang="ts">
  import type { ChannelPictures } from '../../../protocol/repair-lab.ts';
  import { query } from '../../connection/query.svelte.ts';
  import { formatCount } from '../../ui/format.ts';
  import Panel from '../../ui/Panel.svelte';
  import Slider from '../../ui/Slider.svelte';
  import Spinner from '../../ui/Spinner.svelte';
  import Status from '../../ui/Status.svelte';
  import { repairApi } from './repair-api.ts';

  let { fault }: { fault: string } = $props();

  const TITLES = [
    ['received', 'As received'],
    ['buggy', 'Buggy repair'],
    ['corrected', 'Corrected repair'],
  ] as const;

  let noise = $state(4);
  // The prop is read from each new result of the lab, which would send the picture again for the same fault.
  const sameFault = $derived(fault);
  const sent = query(() => repairApi.sendPicture({ noise, fault: sameFault }));

  const paint =
    (pixels: Uint8Array, { width }: ChannelPictures) =>
    (canvas: HTMLCanvasElement) =>
      canvas.getContext('2d')!.putImageData(new ImageData(new Uint8ClampedArray(pixels), width), 0, 0);
</script>

<Panel title="A picture through the noisy channel">
  {#snippet actions()}
    <form class="row">
      {#if sent.loading && sent.value}<Spinner />{/if}
      <Slider
        label="Mean damaged bytes a block"
        hideLabel
        min={0}
        max={16}
        step={0.5}
        format={(mean) => `${mean.toFixed(1)} damaged bytes a block`}
        bind:value={noise}
      />
    </form>
  {/snippet}
  {#if sent.error}
    <Status
      kind="error"
      title="The picture could not be sent"
      detail={sent.error.message}
      retry={sent.retry}
    />
  {:else if sent.value}
    {const pictures = $derived(sent.value!)}
    <div class="pictures">
      {#each TITLES as [name, title] (name)}
        <figure>
          <div role="img" aria-label="A ringed planet: {title.toLowerCase()}">
            <canvas
              width={pictures.width}
              height={pictures.height}
              {@attach paint(pictures[name].pixels, pictures)}
            ></canvas>
          </div>
          <figcaption>
            <strong class={name}>{title}</strong>
            <span class="muted">
              {formatCount(pictures[name].wrongBlocks)} of {formatCount(pictures.blocks)} blocks wrong
            </span>
          </figcaption>
        </figure>
      {/each}
    </div>
  {:else}
    <Status kind="loading" title="Sending the picture" />
  {/if}
</Panel>

<style>
  form > :global(div:last-child) {
    width: 320px;
    white-space: nowrap;
  }
  .pictures {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 10px;
  }
  canvas {
    display: block;
    width: 100%;
    border-radius: var(--radius);
    image-rendering: pixelated;
  }
  figcaption {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    margin-top: 6px;
    font-size: 12px;
  }
  .buggy {
    color: var(--wrong);
  }
  .corrected {
    color: var(--right);
  }
</style>

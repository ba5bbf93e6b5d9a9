<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { REPAIR_LAB, type Toggles } from '../../../protocol/repair-lab.ts';
  import { query } from '../../connection/query.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Status from '../../ui/Status.svelte';
  import Bytes from './Bytes.svelte';
  import { repairApi } from './repair-api.ts';
  import Working from './Working.svelte';

  interface Props {
    block: number;
    last: number;
    /** Whether the buggy run left this block damaged. */
    skipped: boolean;
    toggles: Toggles;
  }

  let { block = $bindable(), last, skipped, toggles = $bindable() }: Props = $props();

  const explained = query(() => repairApi.explainBlock({ block, toggles: $state.snapshot(toggles) }));
  const working = $derived(explained.value);

  const isToggled = (byte: number) => toggles.some((toggle) => toggle[0] === block && toggle[1] === byte);
  const intact = $derived(
    [...(working?.sent.keys() ?? [])].filter(
      (byte) => isToggled(byte) === (byte === REPAIR_LAB.reportedByte),
    ),
  );

  function toggle(byte: number) {
    const others = toggles.filter((toggle) => toggle[0] !== block || toggle[1] !== byte);
    toggles = isToggled(byte) ? others : [...others.slice(1 - REPAIR_LAB.mostToggles), [block, byte]];
  }
</script>

<Panel title="Inside block {block}">
  {#snippet actions()}
    <form class="row" onsubmit={(event) => event.preventDefault()}>
      <span><NumberField label="Block" hideLabel min={0} max={last} bind:value={block} /></span>
      <Button
        icon={Shuffle}
        disabled={!intact.length}
        onclick={() => toggle(intact[Math.floor(Math.random() * intact.length)])}
      >
        Damage a byte
      </Button>
      <Button icon={Undo} disabled={!toggles.length} onclick={() => (toggles = [])}>Reset</Button>
    </form>
  {/snippet}
  {#if explained.error}
    <Status
      kind="error"
      title="The block could not be decoded"
      detail={explained.error.message}
      retry={explained.retry}
    />
  {:else if working}
    <div class="halves">
      <Bytes {working} ontoggle={toggle} />
      <Working {working} {skipped} />
    </div>
  {:else}
    <Status kind="loading" title="Decoding the block" />
  {/if}
</Panel>

<style>
  span {
    width: 84px;
  }
  .halves {
    display: flex;
    flex-wrap: wrap;
    gap: 14px 28px;
  }
  .halves > :global(*) {
    flex: 1 1 380px;
    min-width: 0;
  }
</style>

<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FileUp from '@lucide/svelte/icons/file-up';
  import X from '@lucide/svelte/icons/x';
  import {
    CODE_LIMITS,
    describeReport,
    parseSpans,
    SPANS_EXPECTED,
    type FileReport,
  } from '../../../protocol/reed-solomon.ts';
  import { REPAIR_LAB } from '../../../protocol/repair-lab.ts';
  import { connection } from '../../connection/connection.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import { download, pickFile, useDrop } from '../../ui/files.svelte.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import Notice from '../../ui/Notice.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Progress from '../../ui/Progress.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { repairApi } from './repair-api.ts';
  import { upload } from '../upload.ts';

  const ACTIONS = [
    { value: 'encode', label: 'Encode' },
    { value: 'repair', label: 'Repair' },
  ] as const;
  const { minBlock, maxBlock, minParity, maxParity } = CODE_LIMITS;

  let file = $state.raw<File>();
  let action = $state<'encode' | 'repair'>('encode');
  let block = $state(maxBlock);
  let parity = $state(16);
  let erasureText = $state('');
  let done = $state(0);
  let coding = $state.raw<Promise<FileReport>>();
  let form: HTMLElement;

  const resultName = $derived(
    action === 'encode' ? `${file?.name}.rs` : `repaired-${file?.name.replace(/\.rs$/i, '')}`,
  );

  function open(chosen: File | undefined) {
    if (!chosen) return;
    [file, erasureText] = [chosen, ''];
    action = /\.rs$/i.test(chosen.name) ? 'repair' : 'encode';
    form.scrollIntoView({ block: 'center' });
  }
  // Every name ends in nothing, so here a picture or a JSON file is a file to protect, not a session.
  useDrop({ label: 'any file to encode or repair it', extensions: [''], open });

  async function code(file: File, signal: AbortSignal): Promise<FileReport> {
    const erasures = action === 'repair' && erasureText.trim() ? parseSpans(erasureText) : [];
    if (!erasures) throw new Error(SPANS_EXPECTED);
    if (file.size > REPAIR_LAB.fileBytes)
      throw new Error('The window takes up to 2 GiB. Use misfire rs, which has no limit.');
    done = 0;
    const address = await repairApi.codeFile({ action, code: { block, parity }, erasures });
    return upload<FileReport>(address, file, signal, (share) => (done = share));
  }

  $effect(() => {
    // A restarted engine no longer holds the result.
    void connection.epoch;
    const stop = new AbortController();
    coding = file && code(file, stop.signal);
    return () => stop.abort();
  });
</script>

<form bind:this={form} onsubmit={(event) => event.preventDefault()}>
  <Panel title="Your own file">
    <div class="fields">
      <Button icon={FileUp} onclick={async () => open(await pickFile())}>Open a file…</Button>
      {#if file}
        <Segmented label="Action" options={ACTIONS} bind:value={action} />
        <span><NumberField label="Block bytes" min={minBlock} max={maxBlock} bind:value={block} /></span>
        <span><NumberField label="Parity bytes" min={minParity} max={maxParity} bind:value={parity} /></span>
        {#if action === 'repair'}
          <Field label="Erasures, as byte offsets">
            {#snippet children(id)}
              <input
                {id}
                class="input"
                placeholder="3,17,512-519"
                value={erasureText}
                onchange={({ currentTarget }) => (erasureText = currentTarget.value)}
              />
            {/snippet}
          </Field>
        {/if}
      {:else}
        <p class="muted">
          Or drop one on the window. Encoding adds parity to any file, and repair gives the file back after
          damage.
        </p>
      {/if}
    </div>
    {#if file}
      <div class="row">
        <strong>{file.name}</strong>
        <IconButton icon={X} label="Close the file" onclick={() => (file = undefined)} />
      </div>
      {#await coding}
        <Progress label={action === 'encode' ? 'Encoding' : 'Repairing'} value={done} />
      {:then report}
        {#if report}
          <Notice tone={report.ok ? 'right' : 'warn'}>
            <p class="report">
              {describeReport(action, { ...report, lost: report.lost.slice(0, 100) }).join(' ')}
            </p>
          </Notice>
          <div>
            <Button
              variant="primary"
              icon={Download}
              onclick={async () => download(await repairApi.saveCodedFile(resultName))}
            >
              Save the {action === 'encode' ? 'encoded' : 'repaired'} file
            </Button>
          </div>
        {/if}
      {:catch error}
        <Notice tone="wrong">{(error as Error).message}</Notice>
      {/await}
    {/if}
  </Panel>
</form>

<style>
  .fields {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 8px 12px;
  }
  .fields p {
    flex: 1;
    align-self: center;
  }
  span {
    width: 92px;
  }
  strong,
  .report {
    overflow-wrap: anywhere;
  }
</style>

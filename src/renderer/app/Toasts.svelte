<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import IconButton from '../ui/IconButton.svelte';
  import { dismiss, toasts } from '../ui/toasts.svelte.ts';
  import { TONE_ICONS } from '../ui/tones.ts';
</script>

<section aria-label="Notifications" aria-live="polite">
  {#each toasts as toast (toast.id)}
    {const Icon = $derived(TONE_ICONS[toast.tone])}
    <div class="floating" data-tone={toast.tone}>
      <Icon size={16} color="var(--tone)" />
      <p>{toast.message}</p>
      <IconButton icon={X} label="Dismiss" onclick={() => dismiss(toast.id)} />
    </div>
  {/each}
</section>

<style>
  section {
    position: fixed;
    z-index: 30;
    top: 108px;
    left: 50%;
    display: grid;
    justify-items: center;
    gap: 8px;
    translate: -50%;
  }
  div {
    display: flex;
    align-items: center;
    gap: 10px;
    max-width: 560px;
    padding: 5px 5px 5px 14px;
    animation: appear 160ms ease-out;
  }
  p {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>

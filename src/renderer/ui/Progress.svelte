<script lang="ts">
  /** `value` runs from 0 to 1. */
  let { label, value }: { label: string; value: number } = $props();
</script>

<div
  role="progressbar"
  aria-label={label}
  aria-valuenow={Math.round(value * 100)}
  style:--done="{value * 100}%"
></div>

<style>
  div {
    min-width: 80px;
    height: 6px;
    border-radius: 3px;
    background: linear-gradient(90deg, var(--accent) var(--done), var(--border-strong) 0);
  }
</style>

<script lang="ts">
  let { size = 14 }: { size?: number } = $props();
</script>

<span style:width="{size}px" style:height="{size}px"></span>

<style>
  span {
    display: inline-block;
    flex: none;
    border: 2px solid var(--border-strong);
    border-top-color: var(--accent);
    border-radius: 50%;
    /* Steps, since without a GPU every repaint takes time from the engine. */
    animation: spin 1s steps(12) infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>

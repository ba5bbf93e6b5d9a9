<script lang="ts">
  import { engine } from '../connection/engine.svelte.ts';
  import Status from '../ui/Status.svelte';
</script>

<Status kind="loading" title={engine.battle ? `Frame ${engine.battle.frame}` : 'Starting the battle'} />

import { onMount } from 'svelte';

/** A list to which components add entries for as long as they are mounted. The newest comes first. */
export class Registry<Entry> {
  entries = $state.raw<Entry[]>([]);

  use(entry: Entry): void {
    onMount(() => {
      this.entries = [entry, ...this.entries];
      return () => (this.entries = this.entries.filter((other) => other !== entry));
    });
  }
}

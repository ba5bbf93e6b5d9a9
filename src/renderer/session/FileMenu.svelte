<script lang="ts">
  import Clock from '@lucide/svelte/icons/history';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Save from '@lucide/svelte/icons/save';
  import { navigate, route } from '../app/route.svelte.ts';
  import { listen } from '../connection/events.ts';
  import type { SessionEvents } from '../../protocol/session.ts';
  import { useCommands } from '../ui/commands.svelte.ts';
  import { pickFile, useDrop } from '../ui/files.svelte.ts';
  import Menu from '../ui/Menu.svelte';
  import { openSession, saveSession, session, sessionApi } from './session.svelte.ts';

  const EXTENSIONS = ['.json', '.png'];

  const open = () =>
    window.desktop?.openFile() ?? pickFile(EXTENSIONS).then((file) => file && openSession(file));
  const commands = [
    { id: 'open', title: 'Open…', icon: FolderOpen, keys: ['Mod+O'], run: open },
    { id: 'save-session', title: 'Save session', icon: Save, keys: ['Mod+S'], run: saveSession },
  ];
  const recent = $derived(
    session.recentFiles.map(({ id, name }) => ({
      id,
      title: name,
      icon: Clock,
      run: () => sessionApi.openRecent(id),
    })),
  );

  useCommands('File', commands);
  useDrop({
    label: 'a session or a Misfire screenshot to reopen it',
    extensions: EXTENSIONS,
    open: openSession,
  });
  $effect(() =>
    listen<SessionEvents>({
      sessionOpened: ({ name }) => name !== null && route.screen !== 'compare' && navigate('battle'),
    }),
  );
</script>

<Menu label="File" icon={FolderOpen} items={recent.length ? [...commands, 'Recent', ...recent] : commands} />

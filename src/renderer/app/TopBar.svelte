<script lang="ts">
  import Help from '@lucide/svelte/icons/circle-question-mark';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Moon from '@lucide/svelte/icons/moon';
  import Sun from '@lucide/svelte/icons/sun';
  import Compass from '@lucide/svelte/icons/compass';
  import ExportMenu from '../export/ExportMenu.svelte';
  import FileMenu from '../session/FileMenu.svelte';
  import { tour } from '../tour/tour.svelte.ts';
  import { theme } from '../theme/theme.svelte.ts';
  import { useCommands, type Command } from '../ui/commands.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import Menu from '../ui/Menu.svelte';
  import AdapterBadge from './AdapterBadge.svelte';
  import icon from './icon.svg?no-inline';
  import { navigate } from './route.svelte.ts';
  import { SCREENS } from './screens.ts';
  import ShortcutSheet from './ShortcutSheet.svelte';

  let { current }: { current: string } = $props();
  let showShortcuts = $state(false);

  const tabs = SCREENS.filter(({ inHelp }) => !inHelp);
  const visit = ({ id, title, icon }: (typeof SCREENS)[number]): Command => ({
    id: `show-${id}`,
    title,
    icon,
    run: () => navigate(id),
  });
  const help: Command[] = [
    {
      id: 'show-shortcuts',
      title: 'Keyboard shortcuts',
      icon: Keyboard,
      keys: ['?'],
      run: () => (showShortcuts = true),
    },
    { id: 'show-tour', title: 'Take the tour', icon: Compass, run: () => tour.start() },
    ...SCREENS.filter(({ inHelp }) => inHelp).map(visit),
  ];
  useCommands('Go to', [...tabs.map((tab, index) => ({ ...visit(tab), keys: [`${index + 1}`] })), ...help]);
</script>

<header>
  <span class="brand"><img src={icon} alt="" width="24" height="24" />Misfire</span>
  <nav aria-label="Screens">
    {#each tabs as tab (tab.id)}
      <a href="#/{tab.id}" aria-current={tab.id === current ? 'page' : undefined}>
        <tab.icon size={15} />{tab.title}
      </a>
    {/each}
  </nav>
  <AdapterBadge />
  <FileMenu />
  <ExportMenu />
  <Menu label="Help" icon={Help} items={help} />
  <IconButton
    icon={theme.dark ? Sun : Moon}
    label="Use the {theme.dark ? 'light' : 'dark'} theme"
    onclick={() => theme.flip()}
  />
</header>
<ShortcutSheet bind:open={showShortcuts} />

<style>
  header {
    display: flex;
    align-items: center;
    gap: 4px;
    height: 46px;
    padding: 0 8px 0 14px;
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 9px;
    margin-right: 18px;
    font-size: 15px;
    font-weight: 650;
    letter-spacing: -0.02em;
  }
  nav {
    display: flex;
    flex: 1;
    gap: 2px;
  }
  a {
    display: flex;
    align-items: center;
    gap: 7px;
    height: 30px;
    padding: 0 11px;
    border-radius: var(--radius);
    color: var(--text-muted);
    font-weight: 520;
    text-decoration: none;
  }
  a:hover {
    background: var(--hover);
    color: var(--text);
  }
  a[aria-current] {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>

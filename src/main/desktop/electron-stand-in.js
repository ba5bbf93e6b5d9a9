// A strict stand-in for the `electron` module. It offers only what Misfire uses, and refuses what Electron refuses.
import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute } from 'node:path';

function insist(condition, rule) {
  if (!condition) throw new Error(`Electron would refuse this: ${rule}`);
}

const strict = (name, members) =>
  new Proxy(members, {
    get(target, key) {
      insist(
        key in target || typeof key === 'symbol' || key === 'then',
        `${name}.${String(key)} is not stood in for`,
      );
      return target[key];
    },
  });
const emitter = (name, members) => strict(name, Object.assign(new EventEmitter(), members));

/** Emits an event that can be prevented, and says whether it was. */
export function isPrevented(target, name, details, ...rest) {
  let prevented = false;
  target.emit(name, { ...details, preventDefault: () => void (prevented = true) }, ...rest);
  return prevented;
}

/** `world` records what the app did, and holds what the user and the system will answer. */
export function standIn({ onExit, hasLock = true } = {}) {
  const world = {
    switches: [],
    paths: {},
    windows: [],
    handlers: {},
    boxes: [],
    picked: [],
    sent: [],
    ready: false,
  };
  const ready = new Promise((resolve) => (world.becomeReady = () => resolve(void (world.ready = true))));
  const afterReady =
    (name, work) =>
    (...args) => (insist(world.ready, `${name} before ready`), work(...args));

  const app = emitter('app', {
    commandLine: {
      appendSwitch: (name) => (insist(!world.ready, 'a switch after ready'), world.switches.push(name)),
    },
    setPath(name, path) {
      insist(isAbsolute(path) && !world.lockData, 'a relative path, or one set after the lock');
      insist(existsSync(path), 'a path that does not exist');
      world.paths[name] = path;
    },
    getPath: () => tmpdir(),
    requestSingleInstanceLock: (data) => ((world.lockData = data), hasLock),
    whenReady: () => ready,
    quit() {
      for (const window of world.windows) if (!window.isDestroyed()) window.close();
      if (!isPrevented(app, 'will-quit')) app.exit();
    },
    exit(status = 0) {
      world.exitStatus ??= status;
      onExit?.(status);
    },
  });

  function BrowserWindow(options) {
    insist(world.ready, 'a window before ready');
    insist(existsSync(options.webPreferences.preload), 'a preload that is missing');
    insist(existsSync(options.icon), 'an icon that is missing');
    const state = {
      options,
      loaded: [],
      destroyed: false,
      size: { width: options.width, height: options.height },
    };
    const live =
      (work) =>
      (...args) => (insist(!state.destroyed, 'Object has been destroyed'), work(...args));
    const session = emitter('session', {
      setPermissionRequestHandler: (handler) => (state.permissionRequest = handler),
      setPermissionCheckHandler: (handler) => (state.permissionCheck = handler),
    });
    const window = emitter('window', {
      state,
      webContents: emitter('webContents', {
        session,
        send: live((...message) => world.sent.push(structuredClone(message))),
        setWindowOpenHandler: (handler) => (state.windowOpen = handler),
      }),
      loadURL: live(async (url) => {
        insist(state.windowOpen && state.permissionRequest, 'a page loaded before it is confined');
        insist((await fetch(url)).ok, 'a page that does not load');
        state.loaded.push(url);
        window.emit('ready-to-show');
      }),
      show: live(() => (state.shown = true)),
      focus: live(() => (state.focused = true)),
      maximize: live(() => (state.maximized = true)),
      restore: live(() => (state.minimized = false)),
      isMaximized: live(() => Boolean(state.maximized)),
      isMinimized: live(() => Boolean(state.minimized)),
      getNormalBounds: live(() => ({ x: 0, y: 0, ...state.size })),
      isDestroyed: () => state.destroyed,
      close() {
        window.emit('close');
        state.destroyed = true;
      },
    });
    world.windows.push(window);
    return window;
  }

  /** Starts a download as Chromium does. Its path can be set only while the event lasts. */
  world.download = (name) => {
    let deciding = true;
    const item = emitter('item', {
      path: undefined,
      getFilename: () => name,
      setSavePath: (path) => (insist(deciding, 'a save path after will-download'), (item.path = path)),
      cancel: () => item.emit('done', {}, 'cancelled'),
    });
    const prevented = isPrevented(world.windows[0].webContents.session, 'will-download', {}, item);
    deciding = false;
    return prevented ? undefined : item;
  };

  const electron = {
    app,
    BrowserWindow,
    nativeTheme: strict('nativeTheme', { themeSource: 'system' }),
    screen: strict('screen', {
      getPrimaryDisplay: afterReady('screen', () => ({ workAreaSize: { width: 1920, height: 1000 } })),
    }),
    ipcMain: strict('ipcMain', {
      handle(channel, handler) {
        insist(!world.handlers[channel], 'a second handler for a channel');
        world.handlers[channel] = handler;
      },
    }),
    Menu: strict('Menu', {
      buildFromTemplate: (template) => template,
      setApplicationMenu: afterReady('a menu', (menu) => (world.menu = menu)),
    }),
    dialog: strict('dialog', {
      showOpenDialog: afterReady('a dialog', async () => ({
        canceled: !world.picked.length,
        filePaths: world.picked,
      })),
      showSaveDialogSync: afterReady(
        'a dialog',
        (_window, options) => (world.boxes.push(options), world.picked[0] ?? ''),
      ),
      showMessageBox: afterReady('a dialog', async (_window, options) => world.boxes.push(options)),
      showErrorBox: (title, message) => world.boxes.push({ title, message }),
    }),
  };
  return { electron, world };
}

import { existsSync, readdirSync, realpathSync, rmSync, symlinkSync, copyFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';

const DRIVER = 'vk_swiftshader_icd.json';
const LOADER = process.platform === 'win32' ? 'vulkan-1.dll' : 'libvulkan.so.1';
const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'microsoft-edge'];

const packageFolder = (name: string) => dirname(createRequire(import.meta.url).resolve(name));
const subfolders = (folder: string) =>
  existsSync(folder)
    ? readdirSync(folder, { withFileTypes: true })
        .filter((entry) => entry.isDirectory())
        .map((entry) => join(folder, entry.name))
    : [];

/** The folder of a Chromium or Electron build that ships SwiftShader. */
function findSwiftShader(): string | undefined {
  const { MISFIRE_SWIFTSHADER, PLAYWRIGHT_BROWSERS_PATH, LOCALAPPDATA, PATH = '' } = process.env;
  const playwright =
    PLAYWRIGHT_BROWSERS_PATH ?? join(LOCALAPPDATA ?? join(homedir(), '.cache'), 'ms-playwright');
  const onPath = PATH.split(delimiter)
    .flatMap((folder) => BROWSERS.map((browser) => join(folder, browser)))
    .filter((browser) => existsSync(browser))
    .map((browser) => dirname(realpathSync(browser)));
  return [
    ...(MISFIRE_SWIFTSHADER ? [MISFIRE_SWIFTSHADER] : []),
    join(packageFolder('electron'), 'dist'),
    ...BROWSERS.flatMap((browser) => [join('/usr/lib', browser), join('/usr/lib64', browser)]),
    ...onPath,
    ...subfolders(playwright).flatMap(subfolders),
  ].find((folder) => existsSync(join(folder, DRIVER)));
}

/**
 * Points the next Dawn instance at SwiftShader. This hides real GPUs, so it is a last resort.
 * Returns false when no copy of SwiftShader is installed.
 */
export function selectSoftwareAdapter(): boolean {
  const folder = findSwiftShader();
  if (!folder) return false;
  process.env.VK_ICD_FILENAMES = process.env.VK_DRIVER_FILES = join(folder, DRIVER);
  // Mesa's layer for choosing among GPUs has no choice to make, and prints errors where there is no desktop.
  process.env.NODEVICE_SELECT = '1';

  // A running process cannot extend its library path, but Dawn also looks for the loader beside itself.
  const beside = join(packageFolder('webgpu'), 'dist', `${process.platform}-${process.arch}`, LOADER);
  if (!existsSync(beside)) {
    try {
      rmSync(beside, { force: true });
      (process.platform === 'win32' ? copyFileSync : symlinkSync)(join(folder, LOADER), beside);
    } catch {
      // A read-only install has to rely on the system's loader.
    }
  }
  return true;
}

/** Linux shows every GPU as a device file. Asking Dawn without one only prints driver warnings. */
export function mayHaveGpu(): boolean {
  return (
    process.platform !== 'linux' ||
    ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'].some((file) => existsSync(file))
  );
}

import { EventEmitter } from 'node:events';
import { basename } from 'node:path';
import type { Drafts, Session, SessionEvents, Settings } from '../../../protocol/session.ts';
import type { Preferences } from '../../store/preferences.ts';
import { displacedEdits } from '../../store/work.ts';
import type { Player } from '../battle/player.ts';
import { tellSupervisor } from '../supervisor-link.ts';
import { cannotOpen, checkKernelFile, readSession } from './file.ts';
import type { Notices } from './notices.ts';
import type { WorkKeeper } from './work-keeper.ts';

type Changes = { [Name in Exclude<keyof SessionEvents, 'notice'>]: Parameters<SessionEvents[Name]> };

/** Opens sessions and changes what is remembered, for all pages alike. */
export class Sessions extends EventEmitter<Changes> {
  constructor(
    private readonly player: Player,
    readonly keeper: WorkKeeper,
    readonly preferences: Preferences,
    readonly notices: Notices,
  ) {
    super();
    this.setMaxListeners(0);
    this.#announcePreferences();
  }

  /** Changes nothing if the session is refused. Edits that it displaces are kept as drafts. */
  async open(name: string, session: Session): Promise<void> {
    const { scenario, faults, edits, frame, camera, editsOmitted } = session;
    const displaced = displacedEdits(this.player.state.setup.edits, session);
    // They are saved first, since a crash may come at any point of a long replay.
    const { drafts } = this.keeper;
    const kept = { ...displaced, ...drafts };
    await this.#setDrafts(kept);
    const wasPlaying = this.player.state.playing;
    this.player.pause();
    try {
      await this.player.configure({ setup: { scenario, faults, edits }, frame });
    } catch (error) {
      if (this.keeper.drafts === kept) await this.#setDrafts(drafts);
      if (wasPlaying) this.player.play();
      throw cannotOpen(name, (error as Error).message);
    }
    // The replay was cancelled, or another request took over.
    if (this.player.state.frame !== frame) return;
    this.keeper.lookAt(camera);
    this.emit('sessionOpened', { name, camera });
    const files = Object.keys(displaced).join(', ');
    if (files)
      this.notices.tell('info', `Your edit of ${files} is no longer running, and is kept as a draft.`);
    if (editsOmitted) {
      this.notices.tell(
        'warning',
        `${name} was taken with an edited kernel, which it does not carry, so this frame may differ from the picture.`,
      );
    }
  }

  async openPath(path: string): Promise<void> {
    await this.open(basename(path), await readSession(path));
    await this.remember(path);
  }

  async remember(path: string): Promise<void> {
    await this.preferences.remember(path);
    this.#announcePreferences();
  }

  async updateSettings(change: Partial<Settings>): Promise<void> {
    await this.preferences.update(change);
    this.#announcePreferences();
  }

  setDraft(file: string, text: string | null): Promise<void> {
    const drafts = { ...this.keeper.drafts };
    if (text === null) {
      delete drafts[file];
    } else {
      checkKernelFile(file);
      drafts[file] = text;
    }
    return this.#setDrafts(drafts);
  }

  #setDrafts(drafts: Drafts): Promise<void> {
    this.keeper.drafts = drafts;
    this.emit('drafts', drafts);
    return this.keeper.save();
  }

  #announcePreferences(): void {
    const { settings, recentFiles, recentPaths } = this.preferences;
    this.emit('settings', settings);
    this.emit('recentFiles', recentFiles);
    void tellSupervisor({ type: 'preferences', theme: settings.theme, recent: recentPaths });
  }
}

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../system';

export type Settings = Record<string, unknown>;

/** Where an editor keeps its settings and extensions. */
export interface Profile {
  userData: string;
  extensions: string;
}

/** Keeps prompts and panels from covering the puzzle, and edits from being saved unasked. */
const QUIET: Settings = {
  'chat.disableAIFeatures': true,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'git.openRepositoryInParentFolders': 'never',
  'remote.autoForwardPorts': false,
  'telemetry.telemetryLevel': 'off',
  'workbench.reduceMotion': 'on',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
};

/** A clean profile, which leaves the user's own editor as it is. */
export function createProfile(settings: Settings = {}): Profile {
  const folder = scratchFolder();
  const profile = { userData: join(folder, 'data'), extensions: join(folder, 'extensions') };
  mkdirSync(profile.extensions);
  mkdirSync(join(profile.userData, 'User'), { recursive: true });
  const file = join(profile.userData, 'User', 'settings.json');
  writeFileSync(file, JSON.stringify({ ...QUIET, ...settings }, null, 2));
  return profile;
}

export function profileArguments({ userData, extensions }: Profile): string[] {
  return [`--user-data-dir=${userData}`, `--extensions-dir=${extensions}`];
}

// code-server is VS Code's own workbench and extension host, shown in a browser.
import { type ChildProcess, spawn } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onExit } from 'signal-exit';
import { findOnPath, run } from '../system';
import { CondaPackage } from './conda';
import { type Profile, profileArguments } from './profile';

/** code-server 4.114.0 is VS Code 1.114, and 4.99.4 is VS Code 1.99. */
const CODE_SERVER_VERSION = process.env.CODE_SERVER_VERSION ?? '4.114.0';

export interface CodeServer {
  origin: string;
  ended: Promise<unknown>;
  stop(): void;
}

interface ServerOptions {
  /** Only a test's short-lived server goes without one. */
  password?: string;
  /** What a window opens if its address names nothing. */
  folder?: string;
}

type Command = [program: string, ...args: string[]];

// The package's own launcher breaks paths that hold a space.
const CACHED = new CondaPackage('code-server', CODE_SERVER_VERSION, [
  'bin/node',
  'share/code-server/out/node/entry.js',
]);

/** Says whether code-server is to be had, after installing it with micromamba if need be. */
export function obtainCodeServer(): boolean {
  CACHED.obtain();
  return findCommand() !== undefined;
}

export function installExtension(profile: Profile, vsix: string): void {
  const [program, ...args] = commandFor(profile);
  run(program, [...args, '--install-extension', vsix], { quiet: true, env: environment(profile) });
}

/** Serves on a free port of 127.0.0.1. */
export async function startCodeServer(
  profile: Profile,
  { password, folder }: ServerOptions = {},
): Promise<CodeServer> {
  const [program, ...args] = commandFor(profile);
  args.push('--bind-addr=127.0.0.1:0', `--auth=${password ? 'password' : 'none'}`);
  args.push('--disable-telemetry', '--disable-update-check', '--disable-proxy');
  args.push('--disable-workspace-trust', '--disable-getting-started-override');
  if (folder) args.push(folder);
  // In a process group of its own, so that its extension hosts end with it.
  const server = spawn(program, args, {
    env: { ...environment(profile), PASSWORD: password },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true,
  });
  let running = true;
  const ended = new Promise((resolve) => server.on('exit', resolve)).then(() => (running = false));
  const stop = (): void => {
    if (running && server.pid) process.kill(-server.pid, 'SIGKILL');
    running = false;
  };
  onExit(stop);
  return { origin: await listeningOrigin(server), ended, stop };
}

/** The address of a window on `folder`. Each of `paths` is a workbench option that names a file. */
export function windowUrl(
  { origin }: CodeServer,
  folder: string,
  paths: Record<string, string> = {},
): string {
  const remote = (path: string): string =>
    `vscode-remote://${new URL(origin).host}${pathToFileURL(path).pathname}`;
  const options = Object.entries(paths).map(([option, path]) => [option, remote(path)]);
  const payload = JSON.stringify([['skipWelcome', 'true'], ...options]);
  return `${origin}/?folder=${encodeURIComponent(folder)}&payload=${encodeURIComponent(payload)}`;
}

function findCommand(): Command | undefined {
  if (CACHED.isInstalled) return CACHED.files as Command;
  // One on the PATH may be any version, so it cannot stand in for a version that was asked for.
  const installed = process.env.CODE_SERVER_VERSION ? undefined : findOnPath('code-server');
  return installed ? [installed] : undefined;
}

function commandFor(profile: Profile): Command {
  const command = findCommand();
  if (!command) throw new Error('code-server is missing. Install it, or micromamba to fetch it.');
  const config = join(profile.userData, 'config.yaml');
  return [...command, ...profileArguments(profile), `--config=${config}`];
}

function environment(profile: Profile): NodeJS.ProcessEnv {
  return {
    ...process.env,
    EXTENSIONS_GALLERY: '{}',
    XDG_DATA_HOME: profile.userData,
    // Each of these would override an argument, or hand the call to an editor that is open.
    CODE_SERVER_HOST: undefined,
    HASHED_PASSWORD: undefined,
    PORT: undefined,
    VSCODE_IPC_HOOK_CLI: undefined,
  };
}

function listeningOrigin(server: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = '';
    const read = (chunk: Buffer): void => {
      output += chunk.toString();
      const origin = /listening on (http:\/\/127\.0\.0\.1:\d+)\//.exec(output)?.[1];
      if (origin) resolve(origin);
    };
    server.stdout?.on('data', read);
    server.stderr?.on('data', read);
    server.on('error', reject);
    server.on('exit', () => reject(new Error(`code-server ended before it listened:\n${output}`)));
  });
}

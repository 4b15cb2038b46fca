import { downloadAndUnzipVSCode } from '@vscode/test-electron';

/** Downloads desktop VS Code into .vscode-test/, once, and gives its executable. */
export function obtainDesktop(): Promise<string> {
  return downloadAndUnzipVSCode(process.env.VSCODE_VERSION ?? '1.114.0');
}

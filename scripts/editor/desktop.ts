import { downloadAndUnzipVSCode } from '@vscode/test-electron';

/** Downloads desktop VS Code into .vscode-test/, once, and gives its executable. */
export async function obtainDesktop(): Promise<string> {
  try {
    return await downloadAndUnzipVSCode(process.env.VSCODE_VERSION ?? '1.114.0');
  } catch (cause) {
    const advice = 'Install code-server, or micromamba to fetch it.';
    throw new Error(`VS Code could not be downloaded (${String(cause)}). ${advice}`, { cause });
  }
}

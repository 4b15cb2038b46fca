// The extension's figures in a real editor, measured from outside by the files of bench/editor/.
import { runInEditor } from '../scripts/editor/run-in-editor';
import { runScript } from '../scripts/system';

runScript(async () => {
  await runInEditor('bench/editor/main.ts', {});
  return 0;
});

import * as vscode from 'vscode';

/** Loads the board into a webview that may load nothing else. */
export function loadPage(webview: vscode.Webview, extensionUri: vscode.Uri): void {
  const dist = vscode.Uri.joinPath(extensionUri, 'dist');
  const address = (file: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(dist, file)).toString();
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'`;
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [dist] };
  webview.html = `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Sudoku board</title>
    <link rel="stylesheet" href="${address('board.css')}">
    <script defer nonce="${nonce}" src="${address('board.js')}"></script>
  </head>
  <body></body>
</html>`;
}

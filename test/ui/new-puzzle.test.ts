import { describeInWorkbench } from './support';

describeInWorkbench('New Puzzle', (workbench) => {
  it('makes a variant of another size, whose cages have hovers', async () => {
    await workbench.runCommand('Sudoku: New Puzzle');
    for (const choice of ['A variant…', 'Killer', '6x6', 'Any level'])
      await workbench.choose(choice);
    await workbench.activeTab('6x6 killer puzzle').waitFor();
    await workbench.status('0/36').waitFor();
    await workbench.goTo(3, 2);
    await workbench.runCommand('Show or Focus Hover');
    await workbench.page.locator('.monaco-hover', { hasText: 'The cage of' }).waitFor();
  });
});

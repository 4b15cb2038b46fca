import { describeInWorkbench } from './support';

describeInWorkbench('New Puzzle', (workbench) => {
  const ask = async (...choices: string[]) => {
    await workbench.runCommand('Sudoku: New Puzzle');
    for (const choice of choices) await workbench.choose(choice);
  };

  before(() => workbench.openFile('first.sudoku', ''));

  it('makes a variant of another size, whose cages have hovers', async () => {
    await ask('A variant…', 'Killer', '6x6', 'Any level');
    await workbench.activeTab('6x6 killer puzzle').waitFor();
    await workbench.status('0/36').waitFor();
    await workbench.goTo(3, 2);
    await workbench.runCommand('Show or Focus Hover');
    await workbench.page.locator('.monaco-hover', { hasText: 'The cage of' }).waitFor();
  });

  it('makes a puzzle on which to practise a technique', async () => {
    await ask('Practise a technique…', 'X-Wing');
    await workbench.activeTab('X-Wing practice').waitFor();
  });
});

- id: sudoku-check
  name: sudoku check
  description: Reports the problems of each puzzle.
  entry: sudoku check
  language: node
  files: \.(sudoku|sdk|sdm|sdx|opensudoku)$

-- Uses the language server as a person would, and prints what was seen as JSON.
local seen = {}

local function wait_for(what, condition)
  assert(vim.wait(30000, condition, 5), 'Timed out waiting for ' .. what)
end

local function line(number)
  return vim.fn.getline(number)
end

dofile('init.lua')
vim.cmd.edit('a.sudoku')
wait_for('errors', function() return #vim.diagnostic.get(0) > 0 end)
seen.errors = vim.tbl_map(function(found)
  return found.code .. ' ' .. line(found.lnum + 1):sub(found.col + 1, found.end_col)
end, vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR }))

vim.api.nvim_win_set_cursor(0, { 2, 4 })
vim.lsp.buf.code_action({ apply = true, filter = function(it) return it.title == 'Clear r1c3' end })
wait_for('the fix', function() return #vim.diagnostic.get(0) == 0 end)
seen.fixed = line(2)

vim.lsp.buf.format({ timeout_ms = 30000 })
seen.formatted = line(3)

wait_for('colours', function() return #(vim.lsp.semantic_tokens.get_at_pos(0, 1, 0) or {}) > 0 end)
seen.colour = vim.lsp.semantic_tokens.get_at_pos(0, 1, 0)[1].type

vim.lsp.buf.hover()
wait_for('the hover', function() return vim.b.lsp_floating_preview ~= nil end)
seen.hover = vim.fn.getbufline(vim.fn.winbufnr(vim.b.lsp_floating_preview), 1)[1]

io.stdout:write(vim.json.encode(seen))

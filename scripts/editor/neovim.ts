import { findOnPath } from '../system';
import { CondaPackage } from './conda';

const NEOVIM = new CondaPackage('nvim', '0.12.2', ['bin/nvim']);

/** The path of Neovim, after installing it with micromamba if need be. */
export function obtainNeovim(): string | undefined {
  NEOVIM.obtain();
  return NEOVIM.isInstalled ? NEOVIM.files[0] : findOnPath('nvim');
}

// npm runs this when it installs the repository from Git. The root has no dependencies of its own, so the command goes
// into dist/ with all that it needs.
import { rmSync } from 'node:fs';
import { pnpm, ROOT } from './pnpm.js';

const { npm_config_user_agent: installer, _PACOTE_NO_PREPARE_: inGitClone, INIT_CWD } = process.env;

// pnpm runs this at each install of the workspace. npm runs it once inside its clone, and again before it packs it.
const needless = installer?.startsWith('pnpm/') || (inGitClone && INIT_CWD === process.cwd());

// npm leaves symbolic links out of a tarball and hangs on hard links, so the dependencies are plain copies.
const LAYOUT = ['node-linker=hoisted', 'package-import-method=copy', 'inject-workspace-packages=true'];

if (!needless) {
  pnpm('install --frozen-lockfile --prefer-offline --filter . --filter "@hybrid/cli..."');
  pnpm('run build --filter "@hybrid/cli..."');
  rmSync(new URL('dist', ROOT), { recursive: true, force: true });
  pnpm(`--filter @hybrid/cli deploy --prod --prefer-offline --config.${LAYOUT.join(' --config.')} dist`);
}

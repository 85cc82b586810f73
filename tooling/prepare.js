// npm runs this when it installs the repository from Git. The root has no dependencies of its own, so the command goes
// into dist/ with all that it needs. pnpm runs it too, at each install of the workspace, where there is nothing to do.
import { rmSync } from 'node:fs';
import { pnpm, ROOT } from './pnpm.js';

if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  // A tarball holds no links, so the dependencies are laid out flat.
  const layout = '--config.node-linker=hoisted --config.inject-workspace-packages=true';
  pnpm('install --frozen-lockfile --prefer-offline --filter . --filter "@hybrid/cli..."');
  pnpm('run build --filter "@hybrid/cli..."');
  rmSync(new URL('dist', ROOT), { recursive: true, force: true });
  pnpm(`--filter @hybrid/cli deploy --prod --prefer-offline ${layout} dist`);
}

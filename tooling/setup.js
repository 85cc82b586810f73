// Installs and builds the workspace on a machine that has only Node. Both steps return at once when nothing changed.
// The tools that check the manual and the release are left out, unless --all is given.
import { existsSync } from 'node:fs';
import { pnpm, ROOT } from './pnpm.js';

const filters = process.argv.includes('--all') ? '' : '--filter "!@hybrid/docs" --filter "!@hybrid/release"';
const firstRun = !existsSync(new URL('apps/cli/dist', ROOT));

if (firstRun) console.error('Installing dependencies…');
pnpm(`install --frozen-lockfile --prefer-offline ${filters}`);
if (firstRun) console.error('Building the packages…');
pnpm('run build');

import { nodeOnly } from '@hybrid/config/tsdown';

// A contender's process loads the host and one engine by path, so the build keeps the source's layout.
export default nodeOnly({
  entry: ['src/main.ts', 'src/soak.ts', 'src/host/main.ts', 'src/engines/*.ts'],
  unbundle: true,
  dts: false,
});

import './fusion-controls.css';
import { Segmented } from '../parts/segmented.tsx';
import { Slider } from '../parts/slider.tsx';
import { CopySearch } from '../query/copy-search.tsx';
import { fusedOptionsOf } from '../state/options.ts';
import type { Place } from '../state/place.ts';
import { useWorkspace } from '../state/workspace.ts';

const FORMULAS = { auto: 'Routed', blend: 'Blend', rrf: 'RRF' };
const SCALINGS = { '': 'Default', 'min-max': 'Min-max', max: 'Max', 'z-score': 'Z-score' };

export function FusionControls({ routedAlpha }: { routedAlpha: number | undefined }) {
  const { place, go } = useWorkspace();
  return (
    <section class="fusion-controls" aria-label="Fusion">
      <div class="field">
        <span>Formula</span>
        <Segmented label="Formula" names={FORMULAS} value={place.formula} onChange={(formula) => go({ formula })} />
      </div>
      {place.formula === 'rrf' ? <RrfControls /> : <BlendControls routedAlpha={routedAlpha} />}
      <div class="row spread">
        <label class="check">
          <input type="checkbox" checked={place.rerank} onChange={() => go({ rerank: !place.rerank })} /> Reranker
        </label>
        <CopySearch options={fusedOptionsOf(place)} />
      </div>
    </section>
  );
}

/** Under the router the slider shows its choice, and moving it takes over. */
function BlendControls({ routedAlpha }: { routedAlpha: number | undefined }) {
  const { place, go, adjust } = useWorkspace();
  const routed = place.formula === 'auto';
  const alpha = (routed ? routedAlpha : undefined) ?? place.alpha;
  const scale = (normalize: string): void =>
    go({ formula: 'blend', alpha, normalize: normalize as Place['normalize'] });
  return (
    <>
      <Slider
        label="Alpha (meaning)"
        value={alpha}
        max={1}
        step={0.01}
        onChange={(alpha) => adjust({ formula: 'blend', alpha, ...(routed && { normalize: '' }) })}
      />
      <label class="field">
        <span>Scaling</span>
        <select class="input" value={routed ? '' : place.normalize} onChange={(e) => scale(e.currentTarget.value)}>
          {Object.entries(SCALINGS).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}

function RrfControls() {
  const { place, adjust } = useWorkspace();
  const weight = (label: string, name: 'bm25Weight' | 'vectorWeight') => (
    <Slider label={label} value={place[name]} max={3} step={0.1} onChange={(value) => adjust({ [name]: value })} />
  );
  return (
    <>
      <Slider label="k" value={place.k} max={100} step={1} onChange={(k) => adjust({ k })} />
      {weight('BM25 weight', 'bm25Weight')}
      {weight('Vector weight', 'vectorWeight')}
    </>
  );
}

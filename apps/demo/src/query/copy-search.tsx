import type { SearchOptions } from '@hybrid/search';
import { useState } from 'preact/hooks';
import { Icon } from '../parts/icon.tsx';
import { Panel } from '../parts/panel.tsx';
import { Segmented } from '../parts/segmented.tsx';
import { SERVER_URL, storedKey } from '../state/server.ts';
import { useWorkspace } from '../state/workspace.ts';
import { asCurl, asTypeScript } from './search-code.ts';

const LANGUAGES = { typescript: 'TypeScript', curl: 'curl' };
const WRITERS = { typescript: asTypeScript, curl: asCurl };

export function CopySearch({ options }: { options: SearchOptions }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="code" /> <span class="wide-only">Copy as code</span>
      </button>
      {open && (
        <Panel title="This search as code" onClose={() => setOpen(false)}>
          <Code options={options} />
        </Panel>
      )}
    </>
  );
}

function Code({ options }: { options: SearchOptions }) {
  const { place, name } = useWorkspace();
  const hasKey = storedKey() !== undefined;
  const [language, setLanguage] = useState<keyof typeof LANGUAGES>('typescript');
  const [outcome, setOutcome] = useState({ code: '', message: '' });
  const code = WRITERS[language]({ url: SERVER_URL, index: name, query: place.q, options, hasKey });

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(code);
      setOutcome({ code, message: 'Copied.' });
    } catch {
      setOutcome({ code, message: 'The browser keeps its clipboard from this page. Select the code to copy it.' });
    }
  };
  return (
    <div class="stack">
      <div class="row spread">
        <Segmented label="Language" names={LANGUAGES} value={language} onChange={setLanguage} />
        <button type="button" class="button primary" onClick={copy}>
          Copy
        </button>
      </div>
      <pre>{code}</pre>
      <p class="small quiet" role="status">
        {outcome.code === code && outcome.message}
      </p>
    </div>
  );
}

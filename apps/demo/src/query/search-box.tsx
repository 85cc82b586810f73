import './search-box.css';
import { useEffect, useRef } from 'preact/hooks';
import { Icon } from '../parts/icon.tsx';
import { Link } from '../parts/link.tsx';
import { EXAMPLES } from '../sample.ts';
import { useWorkspace } from '../state/workspace.ts';

export function SearchBox() {
  const { place, adjust, go, isSample } = useWorkspace();
  const input = useRef<HTMLInputElement>(null);

  useEffect(() => {
    const focusOnSlash = (event: KeyboardEvent): void => {
      if (event.key !== '/' || event.target === input.current) return;
      event.preventDefault();
      input.current!.select();
    };
    addEventListener('keydown', focusOnSlash);
    return () => removeEventListener('keydown', focusOnSlash);
  }, []);

  const finish = (event: Event): void => {
    event.preventDefault();
    go({ prefix: false });
  };
  return (
    <search class="stack tight">
      <form class="search-box" onSubmit={finish}>
        <Icon name="search" />
        <input
          ref={input}
          type="search"
          aria-label="Search"
          placeholder="Ask a question, or paste a code"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={place.q}
          onInput={({ currentTarget: { value } }) => adjust({ q: value, prefix: value !== '', page: 1 })}
        />
        <kbd title="Press / to search">/</kbd>
      </form>
      {isSample && <Examples />}
    </search>
  );
}

function Examples() {
  const { place } = useWorkspace();
  return (
    <nav class="examples" aria-label="Example queries">
      {EXAMPLES.map((q) => (
        <Link key={q} to={{ q, prefix: false, page: 1, only: [] }} current={q === place.q}>
          {q}
        </Link>
      ))}
    </nav>
  );
}

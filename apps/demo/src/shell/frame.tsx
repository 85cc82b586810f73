import './frame.css';
import type { ComponentChildren } from 'preact';

interface Props {
  header?: ComponentChildren;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

export function Frame({ header, footer, children }: Props) {
  return (
    <div class="frame">
      <header>
        <h1>
          <img src="icon.svg" alt="" width={26} height={26} /> Hybrid
        </h1>
        {header}
      </header>
      <main class="stack">{children}</main>
      <footer class="row spread small quiet">
        <p>{footer}</p>
        <p class="row">
          <a href="docs">API reference</a>
          <a href="licenses.txt">Licences</a>
        </p>
      </footer>
    </div>
  );
}

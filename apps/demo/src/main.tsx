import { render } from 'preact';

render(<h1>Hybrid</h1>, document.getElementById('app')!);

import { useState } from 'preact/hooks';
import { Empty, Failure, Loading } from '../parts/states.tsx';
import { connect, needsKey, storedKey, storeKey } from '../state/server.ts';
import { useAnswer } from '../state/use-answer.ts';
import { usePlace } from '../state/use-place.ts';
import { Frame } from './frame.tsx';
import { IndexPage } from './index-page.tsx';
import { IndexPicker } from './index-picker.tsx';
import { KeyForm } from './key-form.tsx';

/** Reaches the server, with a key if it wants one, and opens one of its indexes. */
export function App() {
  const navigation = usePlace();
  const [key, setKey] = useState(storedKey);
  const answer = useAnswer(key, async (signal) => {
    const client = connect(key);
    const names = await client.indexes({ signal });
    storeKey(key);
    return { client, names };
  });
  const { value, error } = answer;

  if (error && (needsKey(error) || error.name === 'HybridError')) {
    return (
      <Frame>
        <KeyForm refused={key !== undefined} onKey={setKey} />
      </Frame>
    );
  }
  if (!value) return <Frame>{error ? <Failure error={error} retry={answer.retry} /> : <Loading />}</Frame>;

  const { client, names } = value;
  const name = [navigation.place.index, 'default', ...names].find((each) => names.includes(each));
  if (name === undefined) {
    return (
      <Frame>
        <Empty title="This server has no index yet">
          <p>
            Make one with <code>PUT /indexes/default</code>, as the <a href="docs">API reference</a> shows.
          </p>
        </Empty>
      </Frame>
    );
  }
  const tools = (
    <>
      {names.length > 1 && <IndexPicker names={names} name={name} navigation={navigation} />}
      {key !== undefined && (
        <button type="button" class="button plain" onClick={forgetKey}>
          Forget key
        </button>
      )}
    </>
  );
  return <IndexPage key={name} {...{ name, navigation, tools }} index={client.index(name)} />;
}

function forgetKey(): void {
  storeKey(undefined);
  location.reload();
}

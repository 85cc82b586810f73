import { portable } from '@hybrid/config/tsdown';

export default portable({
  entry: {
    index: 'src/index.ts',
    openai: 'src/openai/index.ts',
    'ai-sdk': 'src/ai-sdk/index.ts',
    langchain: 'src/langchain/index.ts',
  },
});

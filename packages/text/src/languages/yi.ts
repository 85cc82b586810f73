import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

const STOP_WORDS = `
  דער די דאָס דעם אַ אַן און אָדער אָבער אַז ווען ווי אויב ניט נישט אויך אין אויף פֿון מיט צו פֿאַר בײַ נאָך איך דו
  ער זי עס מיר איר זיי זיך וואָס ווער וווּ איז זענען זײַנען געווען האָט האָבן`;

export const yiddish: Language = defineLanguage({ code: 'yi', stopList: STOP_WORDS });

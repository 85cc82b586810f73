import { stemmer } from '@orama/stemmers/nepali';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

const STOP_WORDS = `
  र वा तर पनि नै कि भने तथा अनि को का की मा ले लाई बाट देखि सम्म सँग लागि म हामी तिमी तपाईं ऊ उनी यो त्यो यी ती यस
  त्यस यसको उनको मेरो आफ्नो जुन जो के कुन कहाँ कहिले किन कसरी कति छ छन् हो हुन् थियो थिए हुन्छ भएको`;

export const nepali: Language = defineLanguage({ code: 'ne', stemmer, stopList: STOP_WORDS });
